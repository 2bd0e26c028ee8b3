function writematrix(M, file, varargin)
%WRITEMATRIX  Writes a matrix as text, with 15 significant digits. Takes 'Delimiter', 'QuoteStrings' and 'WriteMode'.
%#keeps-strings
__service__('write_table', 'write', {}, file, {}, {full(M)}, varargin{:});
end
