function info = stepinfo(y, varargin)
%STEPINFO  RiseTime, SettlingTime, Overshoot, Undershoot, Peak and PeakTime of a model's step response, or of the
%   samples Y at times T with a final value.
if isobject(y)
    final = dcgain(y);
    t = response_times(y, []);
    [y, t] = step(y, choose(y.Ts == 0, linspace(0, 1.5 * t(end), 10001)', t));
else
    [t, final] = deal(argument(1, 1:numel(y), varargin{:}), argument(2, y(end), varargin{:}));
end
[y, t] = deal(y(:), t(:));
share = y / final(1);
crossing = @(k, level) t(k) + (t(min(k + 1, end)) - t(k)) * (level - share(k)) / (share(min(k + 1, end)) - share(k));
reached = @(level) choose(share(1) >= level, t(1), crossing(max(nnz(cummax(share) < level), 1), level));
last = max([find(abs(share - 1) > 0.02); 1]);
[peak, at] = max(abs(y), [], 1);
risen = y(cummax(share) >= 0.9, 1);
info = struct('RiseTime', reached(0.9) - reached(0.1), ...
    'SettlingTime', crossing(last, 1 + 0.02 * sign(share(last) - 1)), ...
    'SettlingMin', min(risen), 'SettlingMax', max(risen), 'Overshoot', 100 * max(max(share) - 1, 0), ...
    'Undershoot', 100 * max(-min(share), 0), 'Peak', peak, 'PeakTime', t(at));
end
