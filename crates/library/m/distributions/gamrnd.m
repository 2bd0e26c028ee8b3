function x = gamrnd(a, b, varargin)
%GAMRND  Gamma random numbers with shape A and scale B, in their size or one that follows.
x = sampled(@(a, b) choose(b < 0, NaN, b) * gamma_draw(a), 2, a, b, varargin{:});
end
