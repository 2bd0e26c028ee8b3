function data = guidata(h, value)
%GUIDATA  The data that is kept for an object's figure. With a second argument, it sets that.
owner = ancestor(h, 'figure');
if nargin > 1
    setappdata(owner, 'guidata', value);
else
    data = getappdata(owner, 'guidata');
end
end
