function [x, flag, relative, iteration, history] = iteration_results(name, problem, best, has_broken_down, is_quiet)
%ITERATION_RESULTS  What the solvers give, from best_so_far. Unless IS_QUIET, it says how the iteration went.
[x, iteration, history] = deal(best.x, best.iteration, best.history);
flag = choose(best.residual <= problem.goal, 0, 1 + 3 * has_broken_down);
relative = best.residual / max(norm(problem.b), realmin(class(problem.b)));
if ~is_quiet
    report_iteration(name, flag, iteration, relative);
end
end
