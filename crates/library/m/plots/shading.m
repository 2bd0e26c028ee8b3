function shading(varargin)
%SHADING  Colours surfaces 'flat', 'interp' (smoothly), or 'faceted' (flat, with edges).
graphics(0, '', 'shading', varargin{:});
end
