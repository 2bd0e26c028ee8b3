function [columns, position] = textscan(source, format, varargin)
%TEXTSCAN  Reads columns from an open file or from text, into a cell: TEXTSCAN(SOURCE, FORMAT, N, OPTIONS...).
%   FORMAT has %f, %d, %u, %s, %q, %c, %[...] and literal text. The options are 'Delimiter', 'HeaderLines',
%   'MultipleDelimsAsOne', 'CommentStyle', 'EmptyValue', 'TreatAsEmpty', 'CollectOutput', 'Whitespace',
%   'EndOfLine' and 'ReturnOnError'.
if nargin < 2
    format = '';
end
[columns, position] = scanned_columns(source, format, false, varargin{:});
end
