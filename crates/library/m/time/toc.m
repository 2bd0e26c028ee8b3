function seconds = toc(varargin)
%TOC  The seconds since tic, or since TIMER = TIC for TOC(TIMER). With no output, prints them.
elapsed = __service__('toc', 'clock', {'double'}, varargin{:});
if nargout == 0
    fprintf('Elapsed time is %f seconds.\n', elapsed);
else
    seconds = elapsed;
end
end
