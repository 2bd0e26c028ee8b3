function delete(handles)
%DELETE  Makes the handles invalid.
__mark__(handles, 1);
end
