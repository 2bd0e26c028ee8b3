function y = true(varargin)
%TRUE  An array of logical ones.
%   The size is N (square), [M N ...] or M, N, ...; after it, 'like', P gives the class.
y = filled(1 == 1, varargin{:});
end
