function text = joined_texts(parts, gaps)
%JOINED_TEXTS  The texts of a cell in one row. GAPS is a cell of one delimiter, or of one for each gap.
text = __service__('join_texts', 'pure', {'text'}, parts, gaps);
end
