function [status, message] = unlink(file)
%UNLINK  Deletes a file, and gives 0, or -1 and the reason (Octave).
problem = change_files('remove file', file);
if nargout == 0
    file_outcome('Octave:unlink', file, problem);
else
    [status, message] = deal(0 - ~isempty(problem), problem);
end
end
