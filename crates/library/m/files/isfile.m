function tf = isfile(name)
%ISFILE  Whether NAME, or each of several, is the path of a file.
tf = measure_text(@(path) __service__('file_exists', 'read', {'double'}, path) == 2, false, name);
end
