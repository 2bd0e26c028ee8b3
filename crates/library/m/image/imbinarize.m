function BW = imbinarize(I, level)
%IMBINARIZE  Where an image is brighter than a LEVEL from 0 to 1, by default that of graythresh.
if nargin < 2 || is_option(level, 'global')
    level = graythresh(I);
elseif ischar(level)
    __fault__('fauve:imbinarize:adaptive', 'Adaptive thresholds are not supported.');
end
BW = im2double(I) > level;
end
