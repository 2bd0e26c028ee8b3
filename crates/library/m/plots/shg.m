function shg(varargin)
%SHG  Does nothing, since a figure is drawn only when it is written.
end
