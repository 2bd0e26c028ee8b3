function echo(varargin)
%ECHO  Shows the statements of a script as they run. In a compiled program it does nothing.
end
