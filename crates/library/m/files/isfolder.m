function tf = isfolder(name)
%ISFOLDER  Whether NAME, or each of several, is the path of a folder.
tf = measure_text(@(path) __service__('file_exists', 'read', {'double'}, path) == 7, false, name);
end
