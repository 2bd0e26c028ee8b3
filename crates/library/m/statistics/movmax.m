function y = movmax(x, varargin)
%MOVMAX  The largest elements in a sliding window. Takes the arguments of movsum.
y = moving(@(window) sum(max(window, [], 1, nan_flag('omitnan', varargin{:})), 1, 'native'), x, varargin{:});
end
