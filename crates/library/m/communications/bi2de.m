function x = bi2de(B, varargin)
%BI2DE  The number that each row of digits spells in a base (2), the lowest first unless 'left-msb'.
n = size(B, 2);
x = double(B) * parameter(1, 2, varargin{:}) .^ choose(has_option('left-msb', varargin{:}), n - 1:-1:0, 0:n - 1)';
end
