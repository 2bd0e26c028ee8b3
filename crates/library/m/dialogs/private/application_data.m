function result = application_data(action, h, name, value)
%APPLICATION_DATA  Can 'set', 'get' or 'remove' a value, or say whether it 'has' one. The first entry stands for none.
persistent keys values
if isempty(keys)
    keys = {''};
    values = {[]};
end
key = sprintf('%.17g %s', h, name);
position = find([strcmp(keys, key), true], 1);
found = position <= numel(keys);
result = found;
if strcmp(action, 'set')
    keys{position} = key;
    values{position} = value;
elseif strcmp(action, 'get')
    result = values{1 + found * (position - 1)};
elseif strcmp(action, 'remove') && found
    keys(position) = [];
    values(position) = [];
end
end
