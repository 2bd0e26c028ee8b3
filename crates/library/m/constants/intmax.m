function y = intmax(varargin)
%INTMAX  The largest value of an integer class, by default int32.
y = integer_limit(Inf, class_option('int32', varargin{:}));
end
