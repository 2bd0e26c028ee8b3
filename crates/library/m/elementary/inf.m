function y = inf(varargin)
%INF  An array of positive infinities.
%   The size is N (square), [M N ...] or M, N, ...; after it, a class name or 'like', P gives the class.
y = filled(1 / 0, varargin{:});
end
