function h = step_width(x, k)
%STEP_WIDTH  The width of interval K between the points X, or the spacing X.
if isscalar(x)
    h = x(1);
else
    h = x(k + 1) - x(k);
end
end
