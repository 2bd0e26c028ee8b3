function w = cosine_window(weights, n, varargin)
%COSINE_WINDOW  A window that is a sum of cosines with these WEIGHTS. Takes the options of tapered.
w = tapered(@(x) sum(weights .* cos(pi * x * (0:numel(weights) - 1)), 2), n, varargin{:});
end
