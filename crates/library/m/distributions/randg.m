function x = randg(varargin)
%RANDG  Gamma random numbers with shape A (1) and scale 1, in its size or one that follows.
x = gamrnd(parameter(1, 1, varargin{:}), 1, varargin{2:end});
end
