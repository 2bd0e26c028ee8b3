function x = str2double(text)
%STR2DOUBLE  The number that a text spells, or NaN. A cell or string array gives an array of its size.
z = __service__('str2double', 'pure', {'complex double(:,1)'}, text);
if iscell(text) || isa(text, 'string')
    z = reshape(z, size(text));
else
    z = z(1);
end
imaginary = imag(z);
if __domain__(imaginary, 0, 0)
    x = z;
else
    % Using the checked zero lets the compiler see whether the program expects a complex result.
    x = real(z) - imaginary;
end
end
