function X = waverec2(c, sizes, varargin)
%WAVEREC2  The inverse of wavedec2.
X = appcoef2(c, sizes, varargin{:}, 0);
end
