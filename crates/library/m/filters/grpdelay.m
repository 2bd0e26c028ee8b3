function [delay, w] = grpdelay(b, varargin)
%GRPDELAY  The group delay of a filter, in samples. Takes the arguments of freqz.
[w, radians] = response_frequencies(varargin{2:end});
of = @(c) real(delayed_sum(c(:) .* (0:numel(c) - 1)', radians) ./ delayed_sum(c, radians));
delay = of(b) - of(argument(1, 1, varargin{:}));
end
