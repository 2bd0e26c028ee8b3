function seconds = gputimeit(f, outputs)
%GPUTIMEIT  The median time of five calls of F, after one to warm up, each with the device's work finished.
%   GPUTIMEIT(F, N) asks F for N outputs rather than one.
if nargin < 2
    outputs = double(nargout(f) ~= 0);
end
times = zeros(1, 6);
call = 0;
while call < numel(times)
    call = call + 1;
    results = {};
    started = tic;
    [results{1:outputs}] = f();
    gsync(results{:});
    times(call) = toc(started);
end
seconds = median(times(2:end));
end
