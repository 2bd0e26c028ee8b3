function results = ignored(count, name, varargin)
%IGNORED  Notes that a function is not drawn. Gives a cell of COUNT handles, of an object that keeps its properties.
if count > 0
    results = graphics(1, 'double(1,1)', 'placeholder', name, varargin{:});
else
    results = graphics(0, '', 'ignore', name);
end
end
