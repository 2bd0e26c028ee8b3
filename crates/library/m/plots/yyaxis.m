function yyaxis(varargin)
%YYAXIS  Selects the 'left' or the 'right' y axis of a chart that has two.
graphics(0, '', 'yyaxis', varargin{:});
end
