function [poles, gains] = rlocus(varargin)
%RLOCUS  A column of the closed loop's poles for each of the GAINS, by default a wide range. Without results it draws.
[system, rest] = leading_system(varargin{:});
[n, d] = tfdata(system, 'v');
gains = reshape(parameter(1, [0, logspace(-3, 3, 600) * norm(d) / norm(n)], rest{:}), 1, []);
found = zeros(numel(d) - 1, 0);
for gain = gains
    found = [found, postpad(roots(polynomial_sum(d, gain * n)), numel(d) - 1, Inf, 1)];
end
if nargout == 0
    plot(real(found(:)), imag(found(:)), '.', real(pole(system)), imag(pole(system)), 'x');
    title('Root Locus');
else
    poles = found;
end
end
