function t = response_times(system, wanted)
%RESPONSE_TIMES  A column of times: those WANTED, or ones that suit the poles, up to a time or until they have decayed.
coder.inline('never');
if numel(wanted) > 1
    t = wanted(:);
    return;
end
poles = continuous_poles(system);
poles = poles(isfinite(poles) & abs(poles) > 1e-9, 1);
slowest = min([max(abs(real(poles)), abs(poles) / 50); Inf]);
finish = argument(1, choose(isinf(slowest), 10, round(7 / slowest, 2, 'significant')), wanted);
step = finish(1) / clip(ceil(10 * finish(1) * max([abs(poles); 0])), 100, 10000);
t = (0:choose(system.Ts == 0, step, abs(system.Ts)):finish(1) * (1 + 4 * eps))';
end
