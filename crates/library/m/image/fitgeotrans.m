function transform = fitgeotrans(moving, fixed, kind)
%FITGEOTRANS  The 'nonreflectivesimilarity', 'affine' or 'projective' transform that takes rows of points nearest to
%   others, as affine2d gives it.
transform = affine2d(fitted_transform(moving, fixed, kind));
end
