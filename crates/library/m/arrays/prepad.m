function y = prepad(x, n, varargin)
%PREPAD  As postpad, but at the start (Octave).
dim = choose(isscalar(x), 2, __dim__(x));
if nargin > 3
    dim = varargin{2};
end
y = flip(postpad(flip(x, dim), n, varargin{:}), dim);
end
