function best = best_so_far(best, x, residual, iteration)
%BEST_SO_FAR  Records the norm of an iterate's residual, and keeps the iterate if that is the least. BEST starts as [].
if isstruct(best)
    best.history(end + 1, 1) = residual;
    if residual <= best.residual
        [best.x, best.residual, best.iteration] = deal(x, residual, iteration);
    end
else
    best = struct('x', x, 'residual', residual, 'iteration', iteration, 'history', residual);
end
end
