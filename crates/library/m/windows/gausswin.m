function w = gausswin(n, varargin)
%GAUSSWIN  A bell of N weights whose ends are ALPHA (2.5) standard deviations from its middle.
w = tapered(@(x) exp(-(argument(1, 2.5, varargin{:}) * x) ^ 2 / 2), n);
end
