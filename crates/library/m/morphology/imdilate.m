function B = imdilate(A, element, varargin)
%IMDILATE  The largest pixel under the reflected structuring ELEMENT, a strel or an array, around each. Takes 'full'.
B = neighbourhood_extreme(A, element, true, varargin{:});
end
