function tf = isdir(name)
%ISDIR  Whether NAME is the path of a folder. Superseded by isfolder.
tf = isfolder(name);
end
