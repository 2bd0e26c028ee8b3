function refresh(varargin)
%REFRESH  Shows the figures, as drawnow does.
drawnow();
end
