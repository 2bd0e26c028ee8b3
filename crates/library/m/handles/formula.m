function text = formula(f)
%FORMULA  The expression of a function made by inline.
text = regexprep(func2str(f), '^@\([^)]*\)', '');
end
