function tf = is_capital(c)
%IS_CAPITAL  Which character codes are capitals whose small letter has a code 32 higher.
tf = (c >= 65 & c <= 90) | (c >= 192 & c <= 222 & c ~= 215) | (c >= 913 & c <= 939 & c ~= 930) | ...
    (c >= 1040 & c <= 1071);
end
