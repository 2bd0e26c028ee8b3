function x = betarnd(a, b, varargin)
%BETARND  Beta random numbers, in the size of the parameters or one that follows.
x = sampled(@(a, b) 1 / (1 + gamma_draw(b) / gamma_draw(a)), 2, a, b, varargin{:});
end
