function n = nproc()
%NPROC  The number of processors (Octave).
[~, n] = platform();
end
