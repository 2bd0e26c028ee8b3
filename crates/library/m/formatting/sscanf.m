function [data, count, problem, next] = sscanf(text, format, varargin)
%SSCANF  Reads formatted data from text, into a column. SSCANF(TEXT, FORMAT, SIZE) takes n, Inf, [m n] or [m Inf].
[data, count, next, stopped] = __service__('sscanf', 'pure', ...
    {'double(:,:)', 'double', 'double', 'logical'}, text, format, varargin{:});
data = scanned(data, format, varargin{:});
problem = '';
if nargout > 2 && stopped
    problem = 'Matching failure in format.';
end
end
