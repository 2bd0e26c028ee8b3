function [parts, found] = split_text(text, delimiters, collapses)
%SPLIT_TEXT  Rows of the parts of TEXT and of the delimiters between them. With COLLAPSES a run of those is one.
row = 'cell(1,:){text}';
[parts, found] = __service__('split_text', 'pure', {row, row}, text, delimiters, collapses);
end
