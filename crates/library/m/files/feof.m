function at_end = feof(fid)
%FEOF  1 if reading has reached the end of a file, or else 0.
at_end = __service__('feof', 'read', {'double'}, fid);
end
