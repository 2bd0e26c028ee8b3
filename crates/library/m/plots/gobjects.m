function h = gobjects(varargin)
%GOBJECTS  An array for graphics handles, with sizes as zeros takes them.
h = NaN(varargin{:});
end
