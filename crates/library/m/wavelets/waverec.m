function x = waverec(c, lengths, varargin)
%WAVEREC  The inverse of wavedec.
x = appcoef(c, lengths, varargin{:}, 0);
end
