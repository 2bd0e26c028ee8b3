function text = disp(x)
%DISP  Shows a value without its name. With an output, returns that text instead.
%#keeps-strings
if nargout > 0
    text = __service__('disp_text', 'read', {'char(1,:)'}, x);
elseif isobject(x) && ~isa(x, 'string') && ~isempty(properties(x)) && numel(x) == 1
    show_properties(x);
else
    __service__('disp', 'write', {}, x);
end
end

function show_properties(object)
names = properties(object);
shown = struct();
for k = coder.unroll(1:numel(names))
    shown.(names{k}) = object.(names{k});
end
fprintf('  %s with properties:\n', class(object));
__service__('display_gap', 'write', {});
disp(shown);
end
