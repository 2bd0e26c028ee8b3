function value = get(h, name)
%GET  A property of a graphics object, or a cell with that of each of several.
if nargin < 2
    ignored(0, 'get without a name');
    value = struct();
    return;
end
type = property_type(name);
if ~surely(isscalar(h))
    type = [type '|cell(:,1){' type '}'];
end
results = graphics(1, type, 'get', h, name);
value = results{1};
end
