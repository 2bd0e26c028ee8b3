function B = imerode(A, element, varargin)
%IMERODE  The smallest pixel under the structuring ELEMENT, a strel or an array, around each. Takes 'full'.
B = neighbourhood_extreme(A, element, false, varargin{:});
end
