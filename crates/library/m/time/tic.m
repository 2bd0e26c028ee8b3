function timer = tic
%TIC  Starts the stopwatch that toc reads. With an output, starts a separate one for TOC(TIMER).
if nargout == 0
    __service__('tic', 'clock', {});
else
    timer = uint64(__service__('tic_nanoseconds', 'clock', {'double'}));
end
end
