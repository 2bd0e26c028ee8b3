function [fid, problem, order, encoding] = fopen(name, permission, order, encoding)
%FOPEN  Opens a file, or gives -1 and the reason. FOPEN(NAME, PERMISSION, ORDER, ENCODING) takes 'r', 'w' or 'a',
%   perhaps with '+'; 'ieee-le' or 'ieee-be'; and 'UTF-8' or 'ISO-8859-1'.
%   FOPEN(FID) gives the name and the permission of an open file, and FOPEN('all') the identifiers of all.
if isnumeric(name) && nargin == 1 && ~isempty(name)
    [fid, problem] = __service__('file_name', 'read', {'text', 'text'}, name);
    [order, encoding] = deal('ieee-le', 'UTF-8');
    return;
elseif nargin == 1 && surely(strcmp(name, 'all'))
    fid = __service__('open_files', 'read', {'double(:,:)'});
    return;
end
if nargin < 2
    permission = 'r';
end
if nargin < 3
    order = 'native';
end
if surely(permission(1) == 'r' && ~any(permission == '+'))
    name = __on_path__(name);
end
[fid, problem] = __service__('fopen', 'write', {'double', 'text'}, name, permission, order, ...
    nargin > 3 && names_latin1(encoding));
end
