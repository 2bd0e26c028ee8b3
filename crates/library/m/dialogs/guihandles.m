function handles = guihandles(h)
%GUIHANDLES  A struct with the handle of each object in a figure that has a Tag, under that name.
if nargin < 1
    h = gcf();
end
handles = struct();
for object = findobj(ancestor(h, 'figure')).'
    tag = get(object(1), 'Tag');
    if isvarname(tag)
        handles.(tag) = object(1);
    end
end
end
