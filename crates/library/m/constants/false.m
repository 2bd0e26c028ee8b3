function y = false(varargin)
%FALSE  An array of logical zeros.
%   The size is N (square), [M N ...] or M, N, ...; after it, 'like', P gives the class.
y = filled(1 == 0, varargin{:});
end
