function n = bit_width(x)
%BIT_WIDTH  How many bits an element of X takes.
switch class(x)
    case {'int8', 'uint8', 'logical'}
        n = 8;
    case {'int16', 'uint16', 'char'}
        n = 16;
    case {'int32', 'uint32', 'single'}
        n = 32;
    otherwise
        n = 64;
end
end
