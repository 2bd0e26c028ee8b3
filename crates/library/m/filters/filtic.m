function z = filtic(b, a, y, varargin)
%FILTIC  The delays with which filter goes on from the past outputs Y and inputs X, each the latest first.
[b, a] = same_length(b / a(1), a / a(1));
n = numel(a) - 1;
past = @(v) postpad(v(:), n, 0, 1);
z = (hankel(b(2:end)) * past(argument(1, 0, varargin{:})) - hankel(a(2:end)) * past(y)).';
end
