function text = strvcat(varargin)
%STRVCAT  Stacks texts as rows padded with spaces, and leaves out the empty ones.
if nargin == 1 && iscell(varargin{1})
    text = stack_rows(varargin{1}, false);
else
    text = stack_rows(varargin, false);
end
end
