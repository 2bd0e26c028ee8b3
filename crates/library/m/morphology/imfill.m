function J = imfill(I, varargin)
%IMFILL  Fills the 'holes' of an image, or the background from given places: positions, or rows of [ROW COLUMN].
%   Takes a connectivity, by default 4 or 6.
varargin = spelled_out({'holes'}, varargin{:});
given = leading_values(varargin{:});
if has_option('holes', varargin{:}) || ~islogical(I)
    connectivity = argument(1, 6, given{:});
    depth = -double(I);
    J = __cast__(-imreconstruct(where(on_border(I, connectivity), depth, -Inf), depth, connectivity), class(I));
    return;
end
places = given{1};
seeds = false(size(I));
seeds(places * choose(size(places, 2) == 1, 1, [1; size(I, 1)]) - size(I, 1) * (size(places, 2) > 1)) = true;
J = I | imreconstruct(seeds, ~I, argument(2, 6, given{:}));
end
