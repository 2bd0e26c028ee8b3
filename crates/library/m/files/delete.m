function delete(varargin)
%DELETE  Deletes files, whose names may have * in them, or graphics objects.
for k = 1:nargin
    if isnumeric(varargin{k})
        graphics(0, '', 'delete', varargin{k});
    else
        delete_files(varargin{k});
    end
end
end

function delete_files(pattern)
coder.inline('never');
paths = matching_paths(pattern);
if isempty(paths) && ~any(pattern == '*')
    warning('MATLAB:DELETE:FileNotFound', 'File ''%s'' not found.', pattern);
end
for k = 1:numel(paths)
    problem = change_files('remove file', paths{k});
    if ~isempty(problem)
        warning('MATLAB:DELETE:Permission', 'Could not delete ''%s'': %s.', paths{k}, problem);
    end
end
end
