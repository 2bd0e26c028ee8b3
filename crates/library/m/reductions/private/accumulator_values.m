function x = accumulator_values(x, neutral, varargin)
%ACCUMULATOR_VALUES  X in the class that a sum or product is taken in, with NEUTRAL for each NaN that is omitted.
if has_option('double', varargin{:})
    x = double(x);
elseif ~has_option('native', varargin{:})
    x = as_number(x);
end
if omits_nan(varargin{:})
    x = without_nan(x, neutral);
end
end
