function writelines(lines, file, varargin)
%WRITELINES  Writes each text as a line of a file. Takes 'WriteMode' 'append'.
check_names({'writemode'}, varargin{:});
lines = text_cells(lines);
__service__('write_table', 'write', {}, file, {}, {lines(:)}, 'QuoteStrings', false, 'FileType', 'text', varargin{:});
end
