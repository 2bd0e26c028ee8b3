function addpoints(varargin)
%ADDPOINTS  Extends an animatedline: ADDPOINTS(H, X, Y) or ADDPOINTS(H, X, Y, Z).
graphics(0, '', 'addpoints', varargin{:});
end
