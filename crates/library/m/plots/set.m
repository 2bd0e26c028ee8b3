function set(varargin)
%SET  Sets properties of graphics objects, from pairs of a name and a value or from a struct.
graphics(0, '', 'set', varargin{:});
end
