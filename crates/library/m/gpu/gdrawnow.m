function gdrawnow(varargin)
%GDRAWNOW  Jacket's name for drawnow.
drawnow(varargin{:});
end
