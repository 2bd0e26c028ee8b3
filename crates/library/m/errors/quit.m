function quit(varargin)
%QUIT  Ends the program, as exit does.
exit(varargin{:});
end
