function y = movmin(x, varargin)
%MOVMIN  The smallest elements in a sliding window. Takes the arguments of movsum.
y = moving(@(window) sum(min(window, [], 1, nan_flag('omitnan', varargin{:})), 1, 'native'), x, varargin{:});
end
