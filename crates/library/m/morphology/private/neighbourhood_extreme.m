function B = neighbourhood_extreme(A, element, is_dilation, varargin)
%NEIGHBOURHOOD_EXTREME  imdilate or imerode.
domain = flat_domain(element);
if has_option('full', varargin{:})
    A = padarray(A, floor([size(domain, 1), size(domain, 2)] / 2), choose(is_dilation, neutral(A, true), Inf));
end
B = reshape(A, size(A, 1), size(A, 2), []);
if all(domain(:)) && ismatrix(domain)
    % A box is a column and then a row.
    B = shifted_extremes(shifted_extremes(B, true(size(domain, 1), 1, 1), is_dilation), ...
        true(1, size(domain, 2), 1), is_dilation);
else
    B = shifted_extremes(B, domain, is_dilation);
end
B = reshape(B, size(A));
end

function value = neutral(A, is_dilation)
value = __cast__(choose(is_dilation, choose(islogical(A), 0, -Inf), Inf), class(A));
end

function B = shifted_extremes(A, domain, is_dilation)
coder.inline('never');
[m, n, pages] = size(A);
sizes = [size(domain, 1), size(domain, 2), size(domain, 3)];
P = padarray(A, floor(sizes / 2), neutral(A, is_dilation));
B = __full__(neutral(A, is_dilation), m, n, pages);
for at = reshape(find(domain), 1, [])
    [i, j, k] = ind2sub(sizes, at);
    start = floor(sizes / 2) + ([i, j, k] - ceil(sizes / 2)) * choose(is_dilation, -1, 1);
    shifted = P(start(1) + 1:start(1) + m, start(2) + 1:start(2) + n, start(3) + 1:start(3) + pages);
    shifted = reshape(shifted, m, n, pages);
    if is_dilation
        B = max(B, shifted);
    else
        B = min(B, shifted);
    end
end
end
