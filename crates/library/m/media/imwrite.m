function imwrite(pixels, varargin)
%IMWRITE  Writes an image as PNG, JPEG, TIFF, GIF, BMP or PNM: IMWRITE(A, FILE, FORMAT) or IMWRITE(X, MAP, FILE).
%   Doubles run from 0 to 1. Takes 'Quality', 'BitDepth', 'Alpha', 'WriteMode' 'append', 'DelayTime' and 'LoopCount'.
if isnumeric(varargin{1})
    __service__('imwrite', 'write', {}, pixels, varargin{:});
else
    __service__('imwrite', 'write', {}, pixels, [], varargin{:});
end
end
