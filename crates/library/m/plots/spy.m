function spy(varargin)
%SPY  Draws a dot for each element of a matrix that is not zero.
graphics(0, '', 'spy', varargin{:});
end
