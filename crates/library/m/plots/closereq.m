function closereq
%CLOSEREQ  Closes the current figure.
close();
end
