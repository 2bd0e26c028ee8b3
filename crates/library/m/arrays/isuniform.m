function [tf, step] = isuniform(v)
%ISUNIFORM  Whether a vector is evenly spaced, up to rounding, and its step or NaN.
step = double(v(end) - v(1)) / (numel(v) - 1);
tf = isvector(v) && numel(v) > 1 && all(abs(diff(double(v(:)), 1, 1) - step) <= 4 * eps(max(abs(as_float(v(:))))));
step = choose(tf, step, NaN);
end
