function x = varying(x)
% X, with a size that the compiler cannot even bound, since a matrix that is surely small goes to no service.
if cputime < 0
    x = repmat(x, round(cputime));
end
end
