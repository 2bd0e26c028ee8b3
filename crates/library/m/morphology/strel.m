classdef strel
    %STREL  A flat structuring element: an array, 'square' (a width), 'rectangle' ([M N]), 'diamond' or 'octagon'
    %   (a radius), 'disk' (a radius; then 0 for a true disk rather than an octagon), 'line' (a length and an angle),
    %   'cube' (a width) or 'sphere' (a radius).
    properties (SetAccess = private)
        Neighborhood
    end

    methods
        function element = strel(shape, varargin)
            if ischar(shape)
                element.Neighborhood = named_domain(shape, varargin{:});
            else
                element.Neighborhood = shape ~= 0;
            end
        end

        function domain = getnhood(element)
            domain = element.Neighborhood;
        end
    end
end

function domain = named_domain(shape, r, option)
if is_option(shape, 'arbitrary') && nargin == 2
    domain = r ~= 0;
elseif has_option(shape, 'square', 'rectangle')
    domain = true(r(1), r(end));
elseif is_option(shape, 'cube')
    domain = true(r, r, r);
elseif is_option(shape, 'sphere')
    domain = (-r:r) .^ 2 + (-r:r)' .^ 2 + along_axis(-r:r, 3) .^ 2 <= r ^ 2;
elseif has_option(shape, 'diamond', 'octagon')
    domain = abs(-r:r) + abs(-r:r)' <= r + is_option(shape, 'octagon') * r / 3;
elseif is_option(shape, 'disk') && (r < 3 || (nargin > 2 && option == 0))
    domain = (-r:r) .^ 2 + (-r:r)' .^ 2 <= r ^ 2;
elseif is_option(shape, 'disk') && (nargin == 2 || option == 4)
    % The sum of four lines (Adams), of which the diagonal ones cut the corners.
    cut = floor(sqrt(2) * r * tan(pi / 16));
    domain = abs(1 - r:r - 1) + abs(1 - r:r - 1)' <= 2 * (r - 1 - cut);
elseif is_option(shape, 'line')
    [x, y] = deal(round((r - 1) / 2 * cosd(option)), -round((r - 1) / 2 * sind(option)));
    steps = max(abs(x), abs(y));
    t = (-steps:steps)' / max(steps, 1);
    domain = accumarray([round(t * y) + abs(y), round(t * x) + abs(x)] + 1, 1) > 0;
else
    __fault__('fauve:strel:shape', 'This structuring element is not supported.');
end
end
