function y = center(x, varargin)
%CENTER  X less its mean along DIM (Octave).
y = as_float(x) - mean(x, varargin{:});
end
