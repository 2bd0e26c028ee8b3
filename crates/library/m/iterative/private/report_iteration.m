function report_iteration(name, flag, iteration, relative)
%REPORT_ITERATION  Says how a solver's iteration went.
if flag == 0
    fprintf('%s converged at iteration %g to a solution with relative residual %.2g.\n', name, iteration, relative);
else
    fprintf('%s did not converge. Its best iterate, number %g, has relative residual %.2g.\n', name, iteration, ...
        relative);
end
end
