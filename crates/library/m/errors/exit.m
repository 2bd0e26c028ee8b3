function exit(varargin)
%EXIT  Ends the program, with the exit status 0 or the one given. In a library it raises an error instead.
__service__('exit', 'write', {}, varargin{:});
__unreachable__();
end
