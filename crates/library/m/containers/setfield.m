function s = setfield(s, varargin)
%SETFIELD  S with S.(NAME) = VALUE, for one or more nested names. A cell among them holds subscripts.
%#keeps-strings
path = {};
for k = 1:numel(varargin) - 1
    if iscell(varargin{k})
        path = [path, {'()', varargin{k}}];
    else
        path = [path, {'.', char(varargin{k})}];
    end
end
if nargin == 3 && ~iscell(varargin{1})
    s.(path{2}) = varargin{2};
else
    s = subsasgn(s, substruct(path{:}), varargin{end});
end
end
