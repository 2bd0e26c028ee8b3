function J = imhmax(I, h, varargin)
%IMHMAX  Lowers each peak by H, which removes those of less height. Takes a connectivity.
J = imreconstruct(I - h, I, varargin{:});
end
