function text = blanks(n)
%BLANKS  A row of N spaces.
text = __full__(' ', 1, n);
end
