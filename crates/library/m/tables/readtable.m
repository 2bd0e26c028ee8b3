function T = readtable(file, varargin)
%READTABLE  Reads a text file or a spreadsheet as a table, whose columns are doubles or cells of text.
%   Takes 'ReadVariableNames', 'VariableNamingRule' and readmatrix's options.
[names, columns] = __service__('readtable', 'read', {'cell(1,:){text}', 'cell(1,:){double(:,1) | cell(:,1){text}}'}, ...
    __on_path__(file), varargin{:});
T = table.of_columns(names, columns);
end
