function varargout = gunzip(file, folder)
%GUNZIP  Decompresses a .gz file beside itself, or into FOLDER, and gives a cell with the new path.
if nargin < 2
    folder = fileparts(file);
end
[varargout{1:nargout}] = unzip(file, folder);
end
