function status = fclose(fid)
%FCLOSE  Closes a file, or 'all'. Gives 0, or -1 if writing it failed.
status = __service__('fclose', 'write', {'double'}, fid);
end
