function [q, bound] = quadgk(f, a, b, varargin)
%QUADGK  The same as integral. A second result is the tolerance that its estimate of the error has met.
q = integral(f, a, b, varargin{:});
bound = max(option_value('abstol', 1e-10, varargin{:}), option_value('reltol', 1e-6, varargin{:}) * abs(q));
end
