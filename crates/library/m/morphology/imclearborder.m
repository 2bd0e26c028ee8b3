function J = imclearborder(I, varargin)
%IMCLEARBORDER  Removes the bright structures that touch the border. Takes a connectivity.
connectivity = argument(1, [], varargin{:});
J = imabsdiff(I, imreconstruct(double(I) .* on_border(I, connectivity), I, connectivity));
end
