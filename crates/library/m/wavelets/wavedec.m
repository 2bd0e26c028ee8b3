function [c, lengths] = wavedec(x, levels, varargin)
%WAVEDEC  So many LEVELS of dwt: the last approximation and the details from coarse to fine, and the length of each
%   and of X.
[a, c, lengths] = deal(as_float(x(:)), zeros(0, 1), numel(x));
for level = 1:levels
    [a, d] = dwt(a, varargin{:});
    [c, lengths] = deal([d(:); c], [numel(d); lengths]);
end
c = oriented_like(x, [a(:); c]);
lengths = oriented_like(x, [numel(a); lengths]);
end
