function [status, report] = xlswrite(file, data, varargin)
%XLSWRITE  Writes a matrix or a cell as a .csv file, as MATLAB does where there is no Excel.
file = [regexprep(file, '\.(xls\w?|csv)$', ''), '.csv'];
warning('MATLAB:xlswrite:NoCOMServer', 'Spreadsheets cannot be written, so the data goes to ''%s''.', file);
writematrix(data, file);
if nargout > 0
    [status, report] = deal(true, struct('message', '', 'identifier', ''));
end
end
