function y = diff(x, order, dim)
%DIFF  Differences of neighbouring elements. DIFF(X, N, DIM) takes them N times along DIM.
if nargin < 2 || isempty(order)
    order = 1;
end
y = as_number(x);
if nargin < 3 && surely(isscalar(y))
    y = zeros(0, 0, class(y));
    return;
end
for step = 1:order
    if nargin < 3
        y = difference(y, __dim__(y));
    else
        y = difference(y, dim);
    end
end
end

function y = difference(x, dim)
earlier = {};
later = {};
for k = coder.unroll(1:rank_with(x, dim))
    if surely(k ~= dim)
        earlier{k} = ':';
        later{k} = ':';
    else
        step = double(k == dim);
        earlier{k} = 1:size(x, k) - step;
        later{k} = earlier{k} + step;
    end
end
y = x(later{:}) - x(earlier{:});
end
