function listing = dir(pattern)
%DIR  The files in a folder, or those that a pattern with * or ** matches.
%   Each has a name, folder, date, bytes, isdir and datenum. With no output, it prints the names.
if nargin == 0
    pattern = '.';
end
[names, folders, facts] = entries(pattern);
if nargout == 0
    fprintf('%s\n', names{:});
    return;
end
days = datenum(facts(:, 3:8));
dates = __service__('spell_dates', 'pure', {'cell(:,1){char(1,:)}'}, [facts(:, 3:8), weekday(days)], 0);
listing = struct('name', names, 'folder', folders, 'date', dates, 'bytes', num2cell(facts(:, 2)), ...
    'isdir', num2cell(facts(:, 1) > 0), 'datenum', num2cell(days));
end

function [names, folders, facts] = entries(pattern)
%#preallocated
coder.inline('never');
if isfolder(pattern) || endsWith(pattern, '**')
    pattern = [pattern, '/*'];
end
paths = visible_and_hidden(strrep(pattern, '**/', ''));
while contains(pattern, '**/') && ~isempty(matching_paths([extractBefore(pattern, '**/'), '*/']))
    pattern = strrep(pattern, '**/', '*/**/');
    paths = [paths; visible_and_hidden(strrep(pattern, '**/', ''))];
end
[names, folders, facts] = deal(paths, paths, zeros(numel(paths), 8));
for k = 1:numel(paths)
    [folders{k}, names{k}, facts(k, :)] = file_facts(paths{k});
end
end

function paths = visible_and_hidden(pattern)
paths = matching_paths(pattern);
% A * at the start of a name passes over the hidden files, and over . and .. too.
hidden = regexprep(pattern, {'(^|/)\*\.\*$', '(^|/)(\*[^/]*)$'}, {'$1*', '$1.$2'});
if ~strcmp(hidden, pattern)
    paths = [matching_paths(hidden); paths];
end
end
