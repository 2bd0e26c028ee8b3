function q = idivide(a, b, rounding)
%IDIVIDE  Integer division, rounded by 'fix' (the default), 'floor', 'ceil' or 'round'.
if ~isinteger(a) && ~isinteger(b)
    __fault__('MATLAB:idivide:argsNotInteger', 'At least one argument must be of an integer class.');
end
if nargin < 3
    rounding = 'fix';
end
if strcmp(rounding, 'round')
    q = a ./ b;
elseif isinteger(a) && isinteger(b)
    q = __map__(@(x, y) exact_quotient(x, y, rounding), a, b);
else
    q = __cast__(rounded(double(a) ./ double(b), rounding), class(zero_of(a, b)));
end
end

function q = exact_quotient(a, b, rounding)
if b == 0
    q = a / b;
    return;
end
r = rem(a, b);
q = (a - r) / b;
q = q + rounded((r ~= 0) * (0.5 - ((r < 0) ~= (b < 0))), rounding);
end

function y = rounded(x, rounding)
switch rounding
    case 'fix'
        y = fix(x);
    case 'floor'
        y = floor(x);
    case 'ceil'
        y = ceil(x);
    otherwise
        __fault__('MATLAB:idivide:unrecognizedOption', 'The rounding must be fix, floor, ceil or round.');
end
end
