function rotate(varargin)
%ROTATE  Turns the data of objects about a direction: ROTATE(H, DIRECTION, DEGREES, ORIGIN).
graphics(0, '', 'rotate', varargin{:});
end
