function valid = isgraphics(h, varargin)
%ISGRAPHICS  Which elements are handles of graphics objects that exist, or of those of a type.
if surely(isscalar(h))
    results = graphics(1, 'logical(1,1)', 'isgraphics', h, varargin{:});
else
    results = graphics(1, 'logical(:,:)', 'isgraphics', h, varargin{:});
end
valid = results{1};
end
