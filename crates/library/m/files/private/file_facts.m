function [folder, name, facts] = file_facts(path)
%FILE_FACTS  A file's absolute folder, its name, and a row: whether it is a folder, its bytes, and its last change.
[folder, name, facts] = __service__('file_facts', 'read', {'char(1,:)', 'char(1,:)', 'double(1,8)'}, path);
end
