function J = stdfilt(I, varargin)
%STDFILT  The standard deviation of the pixels under a neighbourhood (3 by 3) around each.
domain = argument(1, ones(3), varargin{:});
n = nnz(domain);
J = root(max(box_sums(double(I) .^ 2, domain, 'symmetric') - box_sums(I, domain, 'symmetric') .^ 2 / n, 0) / (n - 1));
end
