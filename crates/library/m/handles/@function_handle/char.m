function text = char(f)
%CHAR  The text of a function handle.
text = func2str(f);
end
