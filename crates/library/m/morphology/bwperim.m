function J = bwperim(BW, varargin)
%BWPERIM  The pixels of objects that have a background neighbour, by a connectivity that is 4 or 6 by default.
[P, offsets, inner] = bordered(BW ~= 0, false, argument(1, 6, varargin{:}));
J = reshape(__map__(@(p) P(p) && ~all(P(p + offsets(:)), 1), inner), size(BW));
end
