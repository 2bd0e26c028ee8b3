function text = fileread(name, varargin)
%FILEREAD  The contents of a text file. Bytes that are not UTF-8 are read as Latin-1, whatever 'Encoding' says.
check_names({'encoding'}, varargin{:});
names_latin1(option_value('encoding', '', varargin{:}));
text = __service__('fileread', 'read', {'char(1,:)'}, __on_path__(name));
end
