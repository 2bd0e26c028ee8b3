function fflush(fid)
%FFLUSH  Sends on what has been written to a file.
__service__('fflush', 'write', {}, fid);
end
