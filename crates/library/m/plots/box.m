function box(varargin)
%BOX  Shows or hides the box around the axes: 'on' or 'off'.
graphics(0, '', 'box', varargin{:});
end
