function y = qammod(x, M, varargin)
%QAMMOD  The points of the symbols X in a grid of M, in Gray order or with 'bin' in plain order.
%   Takes 'InputType' and 'UnitAveragePower'.
y = modulated(x, qam_points(M, varargin{:}), varargin{:});
end
