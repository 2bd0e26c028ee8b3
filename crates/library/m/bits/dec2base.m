function text = dec2base(x, base, width)
%DEC2BASE  The digits of whole numbers in BASE (2 to 36), one number to a row, with at least WIDTH digits.
if nargin < 3
    width = 1;
end
if base < 2 || base > 36 || base ~= fix(base)
    __fault__('MATLAB:dec2base:SecondArg', 'The base must be a whole number from 2 to 36.');
end
x = as_number(x(:));
if any(x < 0 | x ~= fix(x))
    __fault__('MATLAB:dec2base:FirstArg', 'The numbers must be whole and not negative.');
end
text = digit_rows(uint64(x), uint64(base), max(width, 1));
end

function text = digit_rows(x, base, width)
%#preallocated
coder.inline('never');
needed = 0;
largest = max([x; 0]);
while largest > 0
    largest = idivide(largest, base);
    needed = needed + 1;
end
symbols = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
text = __full__('0', numel(x), max(width, needed));
for row = 1:numel(x)
    rest = x(row);
    for column = size(text, 2):-1:1
        text(row, column) = symbols(rem(rest, base) + 1);
        rest = idivide(rest, base);
    end
end
end
