function t = correlation_statistic(R, n)
%CORRELATION_STATISTIC  Student's t for the correlation R of N pairs.
t = R .* root((n - 2) ./ (1 - R .^ 2));
end
