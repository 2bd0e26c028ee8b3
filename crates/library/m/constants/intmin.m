function y = intmin(varargin)
%INTMIN  The smallest value of an integer class, by default int32.
y = integer_limit(-Inf, class_option('int32', varargin{:}));
end
