function dbstop(varargin)
%DBSTOP  Sets a breakpoint. In a compiled program it does nothing.
end
