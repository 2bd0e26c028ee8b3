function munlock(varargin)
%MUNLOCK  Lets a function be unloaded. In a compiled program it does nothing.
end
