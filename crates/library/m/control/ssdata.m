function [A, B, C, D, period] = ssdata(system)
%SSDATA  The state-space matrices of a model, and its sample time.
coder.inline('never');
if isa(system, 'ss')
    [A, B, C, D] = deal(as_matrix(system.A), as_matrix(system.B), as_matrix(system.C), as_matrix(system.D));
elseif isnumeric(system)
    [A, B, C, D] = deal([], zeros(0, size(system, 2)), zeros(size(system, 1), 0), system);
else
    [numerator, denominator] = tfdata(system, 'v');
    [A, B, C, D] = tf2ss(numerator, denominator);
end
period = common_period(system);
end
