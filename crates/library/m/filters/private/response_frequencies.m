function [w, radians] = response_frequencies(varargin)
%RESPONSE_FREQUENCIES  The frequencies that the arguments of freqz after the filter ask for; also per sample.
varargin = spelled_out({'whole', 'half'}, varargin{:});
numbers = {};
for k = 1:numel(varargin)
    if ~ischar(varargin{k})
        numbers{end + 1} = varargin{k};
    end
end
points = argument(1, 512, numbers{:});
rate = argument(2, 2 * pi, numbers{:});
if isscalar(points)
    w = (0:points(1) - 1)' * rate / ((2 - has_option('whole', varargin{:})) * points(1));
else
    w = points;
end
radians = w * (2 * pi / rate);
end
