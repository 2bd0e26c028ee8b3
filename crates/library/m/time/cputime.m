function seconds = cputime
%CPUTIME  The processor time that the program has used, on all threads.
seconds = __service__('cputime', 'clock', {'double'});
end
