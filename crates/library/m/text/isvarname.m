function tf = isvarname(name)
%ISVARNAME  Whether the text could name a variable.
tf = ischar(name) && isrow(name) && ~isempty(name) && numel(name) <= 63 && isletter(name(1)) && ...
    all((isstrprop(name, 'alphanum') & name < 128) | name == '_') && ~iskeyword(name);
end
