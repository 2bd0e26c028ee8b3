function y = ipermute(x, order)
%IPERMUTE  Undoes permute(X, ORDER).
inverse = {};
for k = coder.unroll(1:numel(order))
    inverse{order(k)} = k;
end
y = permute(x, [inverse{:}]);
end
