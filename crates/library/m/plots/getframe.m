function frame = getframe(varargin)
%GETFRAME  A picture of the whole figure, as a struct with the fields cdata and colormap.
pixels = graphics(1, 'uint8(:,:,3)', 'getframe', varargin{:});
frame = struct('cdata', pixels{1}, 'colormap', []);
end
