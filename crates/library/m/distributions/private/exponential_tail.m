function p = exponential_tail(t, varargin)
%EXPONENTIAL_TAIL  1 - exp(-T), or exp(-T) if the arguments have 'upper'.
p = choose(has_option('upper', varargin{:}), exp(-t), -expm1(-t));
end
