function y = imfilter(x, h, varargin)
%IMFILTER  Correlates an image with the array H, and gives the image's class.
%   The border is a value (0), 'replicate', 'symmetric' or 'circular'. Also takes 'conv' and 'full'.
varargin = spelled_out({'replicate', 'symmetric', 'circular', 'corr', 'conv', 'same', 'full'}, varargin{:});
border = 0;
for k = 1:numel(varargin)
    if ~ischar(varargin{k}) || has_option(varargin{k}, 'replicate', 'symmetric', 'circular')
        border = varargin{k};
    end
end
sizes = extents(h, __rank__(h));
reach = [sizes{:}] - 1;
if ~has_option('conv', varargin{:})
    h = reshape(flipud(h(:)), sizes{:});
end
before = choose(has_option('full', varargin{:}), reach, floor(reach / 2));
after = choose(has_option('full', varargin{:}), reach, ceil(reach / 2));
padded = padarray(double(x), after, border);
for d = coder.unroll(1:__rank__(h))
    padded = take(padded, 1 + after(d) - before(d):size(padded, d), d);
end
y = convn(padded, double(h), 'valid');
y = __cast__(choose(islogical(x), y >= 0.5, y), class(x));
end
