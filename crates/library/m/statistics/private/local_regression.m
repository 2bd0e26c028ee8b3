function fitted = local_regression(x, y, span, degree, is_weighted)
%LOCAL_REGRESSION  At each of the ascending X, the value of a polynomial fitted to the SPAN nearest samples Y.
%   IS_WEIGHTED gives them tricube weights. NaN is skipped.
%#preallocated
coder.inline('never');
fitted = y;
known = find(~isnan(y));
span = min(span, numel(known));
first = 1;
for k = 1:numel(x) * (span > 0)
    while first + span <= numel(known) && x(known(first + span)) - x(k) < x(k) - x(known(first))
        first = first + 1;
    end
    near = known(first:first + span - 1, 1);
    offsets = (x(near) - x(k)) / max([abs(x(near) - x(k)); realmin]);
    weights = root(1 - is_weighted * abs(offsets) .^ 3) .^ 3;
    basis = weights .* offsets .^ (0:min(degree, max(nnz(weights) - 1, 0)));
    coefficients = (basis' * basis) \ (basis' * (weights .* y(near)));
    fitted(k) = coefficients(1);
end
end
