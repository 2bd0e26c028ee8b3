function fid = stdout
%STDOUT  The file identifier of standard output.
fid = 1;
end
