function display(x, name)
%DISPLAY  Shows a value as a statement with no semicolon does. DISPLAY(X, NAME) shows it under that name.
%#keeps-strings
if nargin < 2
    name = '';
end
if isobject(x) && ~isa(x, 'string')
    __service__('display_gap', 'write', {});
    if ~isempty(name)
        fprintf('%s = \n', name);
        __service__('display_gap', 'write', {});
    end
    disp(x);
else
    __service__('display', 'write', {}, name, x);
end
end
