function fputs(fid, text)
%FPUTS  Writes text to a file as it is.
fprintf(fid, '%s', text);
end
