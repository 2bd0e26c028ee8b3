function values = leading_values(varargin)
%LEADING_VALUES  A cell of the arguments that come before the first text.
values = {};
has_text = false;
for k = 1:numel(varargin)
    has_text = has_text || ischar(varargin{k});
    if ~has_text
        values{end + 1} = varargin{k};
    end
end
end
