function display(S, name)
%DISPLAY  Shows a sparse matrix under its name.
__service__('display_gap', 'write', {});
if nargin > 1
    fprintf('%s =\n', name);
    __service__('display_gap', 'write', {});
end
disp(S);
__service__('display_gap', 'write', {});
end
