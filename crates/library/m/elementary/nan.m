function y = nan(varargin)
%NAN  An array of values that are not a number.
%   The size is N (square), [M N ...] or M, N, ...; after it, a class name or 'like', P gives the class.
y = filled(abs(0 / 0), varargin{:});
end
