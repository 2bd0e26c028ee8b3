function dbclear(varargin)
%DBCLEAR  Removes a breakpoint. In a compiled program it does nothing.
end
