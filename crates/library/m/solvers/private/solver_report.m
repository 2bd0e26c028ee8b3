function output = solver_report(algorithm, iterations, calls, flag)
%SOLVER_REPORT  The struct that a solver gives after its exit flag.
message = choose(flag > 0, 'The solver converged.', 'The solver stopped without converging.');
output = struct('iterations', iterations, 'funcCount', calls, 'algorithm', algorithm, 'message', message);
end
