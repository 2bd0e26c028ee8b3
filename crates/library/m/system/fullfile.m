function path = fullfile(varargin)
%FULLFILE  Joins the parts of a path with single separators. If the last part is a cell, so is the result.
if iscell(varargin{end})
    folder = joined(varargin{1:end - 1});
    path = map_text(@(name) joined(folder, name), varargin{end});
else
    path = joined(varargin{:});
end
end

function path = joined(varargin)
path = '';
for k = 1:numel(varargin)
    if isempty(path)
        path = varargin{k};
    elseif ~isempty(varargin{k})
        path = [path, '/', varargin{k}];
    end
end
if numel(path) > 1
    is_repeated = [false, path(2:end) == '/' & path(1:end - 1) == '/'];
    path = path(1, ~is_repeated);
end
end
