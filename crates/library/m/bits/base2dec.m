function x = base2dec(text, base)
%BASE2DEC  The number that each row or cell of TEXT spells in BASE. Spaces are skipped.
x = row_values(upper(char(text)), base);
end

function x = row_values(text, base)
%#preallocated
coder.inline('never');
x = zeros(size(text, 1), 1);
for row = 1:size(text, 1)
    for column = 1:size(text, 2)
        c = text(row, column);
        if c == ' '
            continue;
        end
        digit = choose(c >= 'A', c - 'A' + 10, choose(c <= '9', c - '0', -1));
        if digit < 0 || digit >= base
            __fault__('MATLAB:base2dec:NumberOutsideRange', 'A character is no digit in base {}.', base);
        end
        x(row) = x(row) * base + digit;
    end
end
end
