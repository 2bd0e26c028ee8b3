function fid = stderr
%STDERR  The file identifier of standard error.
fid = 2;
end
