function y = zeros(varargin)
%ZEROS  An array of zeros.
%   The size is N (square), [M N ...] or M, N, ...; after it, a class name or 'like', P gives the class.
y = filled(0, varargin{:});
end
