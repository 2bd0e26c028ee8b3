function results = dialog_message(count, prefix, message)
%DIALOG_MESSAGE  Writes the lines of a message to standard error, and gives a cell of COUNT handles.
lines = cellstr(message);
fprintf(2, '%s', prefix);
fprintf(2, '%s\n', lines{:});
results = num2cell(NaN(1, count));
end
