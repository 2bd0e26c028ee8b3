function y = tril(x, k)
%TRIL  X with zeros above diagonal K, by default the main one.
if nargin < 2
    k = 0;
end
y = where((1:size(x, 2)) - (1:size(x, 1))' <= k, x, __cast__(0, class(x)));
end
