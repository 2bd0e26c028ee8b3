function mlock(varargin)
%MLOCK  Keeps a function loaded. In a compiled program it does nothing.
end
