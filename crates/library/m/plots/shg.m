function shg(varargin)
%SHG  Shows the figures, as drawnow does.
drawnow();
end
