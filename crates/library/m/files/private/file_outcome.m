function varargout = file_outcome(identifier, path, problem)
%FILE_OUTCOME  The status, message and identifier of mkdir and its kin. Without an output, a problem is an error.
if nargout == 0 && ~isempty(problem)
    error(identifier, '%s: %s.', path, problem);
end
results = {isempty(problem), problem, choose(isempty(problem), '', identifier)};
varargout = results(1:nargout);
end
