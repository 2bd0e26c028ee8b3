function pool = gcp(~)
%GCP  The pool of threads that run parfor.
pool = parallel.Pool;
end
