function tf = isvalid(handles)
%ISVALID  Whether each handle's object has not been deleted.
tf = __mark__(handles) == 0;
end
