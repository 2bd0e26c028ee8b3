function [frequencies, dampings, poles] = damp(system)
%DAMP  The natural frequency and damping ratio of each pole of a model, from the slowest on, and the poles.
[frequencies, order] = sort(abs(continuous_poles(system)), 1);
dampings = take(-cos(angle(continuous_poles(system))), order, 1);
poles = take(pole(system), order, 1);
end
