function puts(text)
%PUTS  Writes text to the screen as it is.
fprintf('%s', text);
end
