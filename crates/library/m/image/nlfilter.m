function B = nlfilter(A, count, f, varargin)
%NLFILTER  The scalar that F gives for the box of [M N] pixels around each; zeros lie around the image.
f = fcnchk(f);
around_pixel = neighbourhood_columns(A, true(count(1), count(end)), 0);
m = size(A, 1);
block = @(k) reshape(around_pixel(mod(k - 1, m) + 1, ceil(k / m)), count(1), count(end));
B = reshape(collect(@(k) f(block(k), varargin{:}), numel(A)), size(A));
end
