function varargout = channel_responses(is_step, varargin)
%CHANNEL_RESPONSES  step or impulse. Without results it draws each model among the arguments.
[system, rest] = leading_system(varargin{:});
wanted = [];
if ~isempty(rest) && isnumeric(rest{end}) && (isobject(varargin{1}) || ~isequal(rest{end}, 1))
    wanted = rest{end};
end
t = response_times(system, wanted);
[Y, X] = of_each_input(system, t, is_step);
if nargout > 0
    varargout = choose(isobject(varargin{1}), {Y, t, X}, {Y, X, t});
    return;
end
curves = {t, Y(:, :)};
for k = 1:numel(rest)
    if isobject(rest{k})
        times = response_times(rest{k}, t(end));
        curves = [curves, {times, reshape(of_each_input(rest{k}, times, is_step), numel(times), [])}];
    elseif ischar(rest{k})
        curves = [curves, rest(k)];
    end
end
draw_in_time(choose(is_step, 'Step Response', 'Impulse Response'), curves{:});
end

function [Y, X] = of_each_input(system, t, is_step)
%#preallocated
coder.inline('never');
[~, B, C] = ssdata(system);
Y = zeros(numel(t), size(C, 1), size(B, 2));
X = zeros(numel(t), size(B, 1), size(B, 2));
for k = 1:size(B, 2)
    % An impulse sets the state of a continuous model at once, and is one sample of area 1 to a discrete one.
    u = is_step + ((1:numel(t))' == 1) * choose(is_step || system.Ts == 0, 0, 1 / abs(system.Ts));
    start = B(:, k) * (~is_step && system.Ts == 0);
    [Y(:, :, k), X(:, :, k)] = simulated(system, u .* (1:size(B, 2) == k), t, start, false);
end
end
