function x = frnd(m, n, varargin)
%FRND  Random numbers from the F distribution, in the size of the parameters or one that follows.
x = sampled(@(m, n) gamma_draw(m / 2) / gamma_draw(n / 2) * n / m, 2, m, n, varargin{:});
end
