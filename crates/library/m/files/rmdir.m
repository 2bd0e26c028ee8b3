function varargout = rmdir(folder, option)
%RMDIR  Removes an empty folder, or with 's' a folder and all that is in it. Its outputs are those of copyfile.
action = choose(nargin > 1 && strcmpi(option, 's') && isfolder(folder), 'remove tree', 'remove folder');
[varargout{1:nargout}] = file_outcome('MATLAB:RMDIR:NoDirectoriesRemoved', folder, change_files(action, folder));
end
