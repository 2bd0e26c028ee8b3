function y = accumarray(subs, values, sizes, f, fill, is_sparse)
%ACCUMARRAY  Sums the VALUES that have the same subscripts; each row of SUBS is one set of subscripts.
%   ACCUMARRAY(SUBS, VALUES, SIZE, F, FILL) applies F to each group instead, and puts FILL where there is none.
%   A last argument of true gives a sparse matrix.
%#preallocated
if nargin < 3
    sizes = [];
end
[index, sizes] = linear_positions(subs, sizes);
if ~isscalar(values) && numel(values) ~= numel(index)
    __fault__('MATLAB:accumarray:valSizeMismatch', 'There must be one value, or one for each row of subscripts.');
end
is_sparse = nargin > 5 && is_sparse;
if is_sparse
    [used, ~, index] = unique(index);
    [whole, sizes] = deal(sizes, [numel(used), 1]);
end
values = __generate__(@(k, ~) values(min(k, numel(values))), numel(index), 1);
if nargin < 4 || ~isa(f, 'function_handle')
    y = __full__(converted_as(0, 'like', as_float(values)), sizes);
    for k = 1:numel(index)
        at = index(k);
        y(at) = y(at) + as_float(values(k));
    end
else
    y = apply_to_groups(f, index, values, sizes);
end
if nargin > 4 && ~isempty(fill)
    unused = true(sizes);
    unused(index) = false;
    y(unused) = fill;
end
if is_sparse
    [i, j] = ind2sub(whole, used);
    y = sparse(i, j, y, whole(1), whole(2));
end
end

function [index, sizes] = linear_positions(subs, sizes)
%#preallocated
if iscell(subs)
    vectors = subs;
    subs = zeros(numel(vectors{1}), numel(vectors));
    for d = 1:numel(vectors)
        subs(:, d) = vectors{d}(:);
    end
end
subs = double(subs);
if isempty(sizes)
    largest = __along__(@highest, subs, 1);
    if size(subs, 2) == 1
        sizes = [largest(1), 1];
    else
        sizes = largest;
    end
end
if size(subs, 2) == 1
    limits = prod(sizes(:));
else
    limits = reshape(sizes, 1, []);
end
index = __generate__(@(k, ~) position(subs, k, limits), size(subs, 1), 1);
end

function top = highest(v)
top = 0;
parfor k = 1:numel(v)
    top = max(top, v(k));
end
end

function at = position(subs, k, limits)
at = 1;
stride = 1;
for d = 1:size(subs, 2)
    s = subs(k, d);
    if ~__unary__('IsWhole', s)
        __fault__('MATLAB:accumarray:nonPosIntIndValues', 'The subscript {} is not a whole number.', s);
    end
    if s < 1 || s > limits(d)
        __fault__('MATLAB:accumarray:badSub', 'The subscript {} is outside the result.', s);
    end
    at = at + (s - 1) * stride;
    stride = stride * limits(d);
end
end

function y = apply_to_groups(f, index, values, sizes)
%#preallocated
[index, order] = sort(index);
values = values(order);
last = find(index ~= [index(2:end); 0]);
first = [1; last + 1];
results = collect(@(g) f(values(first(g):last(g))), numel(last));
if iscell(results)
    y = cell(sizes);
else
    y = zeros(sizes, 'like', results);
end
y(index(last)) = results;
end
