function names = unzip(file, varargin)
%UNZIP  Extracts the files of a ZIP archive into the current folder, or UNZIP(FILE, FOLDER), and gives their paths.
if ~isfile(file) && isfile([file, '.zip'])
    file = [file, '.zip'];
end
written = __service__('extract', 'write', {'cell(1,:){text}'}, __on_path__(file), argument(1, '', varargin{:}));
if nargout > 0
    names = written;
end
end
