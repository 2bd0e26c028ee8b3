function text = char(varargin)
%CHAR  Characters from their codes. Several arguments, or the cells of one, become rows padded with spaces.
if nargin == 1 && ~iscell(varargin{1})
    text = __cast__(varargin{1}, 'char');
    return;
end
blocks = {};
for k = 1:nargin
    if iscell(varargin{k})
        blocks{k} = stack_rows(varargin{k}, true);
    else
        blocks{k} = __cast__(varargin{k}, 'char');
    end
end
if nargin == 1
    text = blocks{1};
else
    text = stack_rows(blocks, true);
end
end
