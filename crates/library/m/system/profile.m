function profile(varargin)
%PROFILE  Measures where the interpreter spends its time. In a compiled program it does nothing.
end
