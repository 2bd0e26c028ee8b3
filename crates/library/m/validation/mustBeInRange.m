function mustBeInRange(x, low, high, varargin)
%MUSTBEINRANGE  Fails unless X lies from LOW to HIGH. Options: 'exclusive', 'exclude-lower', 'exclude-upper'.
open_below = has_option('exclusive', varargin{:}) || has_option('exclude-lower', varargin{:});
open_above = has_option('exclusive', varargin{:}) || has_option('exclude-upper', varargin{:});
if ~all((x(:) > low | (x(:) == low & ~open_below)) & (x(:) < high | (x(:) == high & ~open_above)))
    __fault__('MATLAB:validators:mustBeInRange', 'Value must be between {} and {}.', double(low), double(high));
end
end
