function rehash(varargin)
%REHASH  Looks for changed files. In a compiled program it does nothing.
end
