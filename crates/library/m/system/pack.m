function pack(varargin)
%PACK  Tidies memory. In a compiled program it does nothing.
end
