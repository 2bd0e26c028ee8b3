function problem = transfer_files(action, source, target)
%TRANSFER_FILES  Copies or moves what SOURCE matches. It goes into TARGET if that is a folder or SOURCE a pattern.
paths = matching_paths(source);
problem = choose(isempty(paths), 'No such file or directory', '');
is_pattern = any(source == '*');
if is_pattern && isempty(problem)
    problem = change_files('make', target);
end
% Of a folder that is named alone, the contents are copied.
goes_inside = isfolder(target) && (is_pattern || strcmp(action, 'move') || ~isfolder(source));
for k = 1:numel(paths)
    if isempty(problem)
        name = regexprep(paths{k}, '^.*/(?=[^/])', '');
        problem = change_files(action, paths{k}, choose(goes_inside, [target, '/', name], target));
    end
end
end
