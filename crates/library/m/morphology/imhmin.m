function J = imhmin(I, h, varargin)
%IMHMIN  Raises each pit by H, which removes those of less depth. Takes a connectivity.
J = __cast__(-imhmax(-double(I), double(h), varargin{:}), class(I));
end
