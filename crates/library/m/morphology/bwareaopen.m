function J = bwareaopen(BW, least, varargin)
%BWAREAOPEN  Removes the objects of fewer than LEAST pixels. Takes a connectivity.
J = bwareafilt(BW, [least, Inf], varargin{:});
end
