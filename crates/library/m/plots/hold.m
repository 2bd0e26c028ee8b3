function hold(varargin)
%HOLD  Keeps what the axes show when a plot is added ('on'), or replaces it ('off').
graphics(0, '', 'hold', varargin{:});
end
