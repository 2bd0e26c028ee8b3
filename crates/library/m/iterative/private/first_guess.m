function x = first_guess(problem, n)
%FIRST_GUESS  The N elements that an iteration starts from.
x = zeros(n, 1, class(problem.b));
if ~isempty(problem.start) && any(problem.b)
    x = x + reshape(problem.start, n, 1);
end
end
