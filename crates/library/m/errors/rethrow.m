function rethrow(problem)
%RETHROW  Raises a caught error again, or one given as a struct with the fields message and identifier.
identifier = '';
message = 'Unspecified error.';
if isfield(problem, 'identifier')
    identifier = problem.identifier;
end
if isfield(problem, 'message')
    message = problem.message;
end
__service__('raise', 'write', {}, identifier, message);
__unreachable__();
end
