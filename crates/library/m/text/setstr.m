function text = setstr(codes)
%SETSTR  Characters from their codes. Superseded by char.
text = char(codes);
end
