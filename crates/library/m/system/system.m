function [status, output] = system(command, varargin)
%SYSTEM  Runs a command of the shell, and gives its exit status. Its output is shown, unless it is the second output.
%   '-echo' shows it in any case.
[status, output] = __service__('run_command', 'write', {'double', 'text'}, ['exec 2>&1; ', command], ...
    nargout < 2 || has_option('-echo', varargin{:}));
end
