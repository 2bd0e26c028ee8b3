function y = unifpdf(x, varargin)
%UNIFPDF  The uniform density from A (0) to B (1).
y = where_valid(@(x, a, b) (x >= a && x <= b) / (b - a), @(~, a, b) a < b, x, parameter(1, 0, varargin{:}), ...
    parameter(2, 1, varargin{:}));
end
