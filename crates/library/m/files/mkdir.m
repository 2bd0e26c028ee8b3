function varargout = mkdir(varargin)
%MKDIR  Makes a folder, and any that are missing above it: MKDIR(FOLDER) or MKDIR(PARENT, FOLDER).
%   Its outputs are those of copyfile.
folder = fullfile(varargin{:});
if isfolder(folder)
    results = {true, 'Directory already exists.', 'MATLAB:MKDIR:DirectoryExists'};
    varargout = results(1:nargout);
    if nargout == 0
        warning(results{3}, results{2});
    end
else
    [varargout{1:nargout}] = file_outcome('MATLAB:MKDIR:OSError', folder, change_files('make', folder));
end
end
