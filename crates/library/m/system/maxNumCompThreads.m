function n = maxNumCompThreads(~)
%MAXNUMCOMPTHREADS  The number of processors. A new limit is ignored; the variable OMP_NUM_THREADS sets one.
n = nproc();
end
