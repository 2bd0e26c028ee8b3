function refresh(varargin)
%REFRESH  Does nothing, since a figure is drawn only when it is written.
end
