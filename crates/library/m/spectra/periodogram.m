function varargout = periodogram(x, varargin)
%PERIODOGRAM  PERIODOGRAM(X, WINDOW, NFFT, RATE) is pwelch with one segment, by default under no window.
given = leading_values(varargin{:});
window = argument(1, ones(choose(isrow(x), numel(x), size(x, 1)), 1), given{:});
[varargout{1:nargout}] = pwelch(x, window, 0, varargin{1 + ~isempty(given):end});
end
