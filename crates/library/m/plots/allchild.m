function h = allchild(parent)
%ALLCHILD  The children of a graphics object.
h = get(parent, 'Children');
end
