function y = dst(x, varargin)
%DST  The discrete sine transform of a vector or each column, padded or cut to N.
n = argument(1, choose(isrow(x), numel(x), size(x, 1)), varargin{:});
y = along_signals(@(v) lane_transform(postpad(v, n, 0, 1)), x, n);
if isreal(x)
    y = real(y);
end
end

function y = lane_transform(v)
y = 0.5i * take(fft([0; v; 0; -flipud(v)], [], 1), 2:numel(v) + 1, 1);
end
