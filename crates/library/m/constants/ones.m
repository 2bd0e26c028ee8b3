function y = ones(varargin)
%ONES  An array of ones.
%   The size is N (square), [M N ...] or M, N, ...; after it, a class name or 'like', P gives the class.
y = filled(1, varargin{:});
end
