function [times, which, stops, after] = located_events(watch, state_at, t, next_t, before)
%LOCATED_EVENTS  The times and numbers of the events in a step, up to the first that STOPS the solver.
%   WATCH gives a row for each event: its value, whether it is terminal, and its direction.
%#preallocated
after = watch(next_t, state_at(next_t));
was = before(:, 1);
change = after(:, 1) - was;
which = find(was ~= 0 & sign(was) ~= sign(after(:, 1)) & after(:, 3) .* change >= 0);
times = zeros(size(which));
for k = 1:numel(which)
    row = which(k);
    times(k) = bracketed_zero(@(time) element(watch(time, state_at(time)), row), t, was(row), next_t, ...
        after(row, 1), eps);
end
[~, order] = sort(abs(times - t), 1);
last = find(after(which(order), 2), 1);
stops = ~isempty(last);
if stops
    order = order(1:last(1), 1);
end
times = times(order);
which = which(order);
end

function value = element(table, row)
value = table(row, 1);
end
