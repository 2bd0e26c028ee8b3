function Y = lsode(f, start, times)
%LSODE  A row with the solution of y' = F(y, t) at each of the TIMES, by ode15s with tight tolerances (Octave).
f = fcnchk(f);
Y = deval(ode15s(@(t, y) f(y, t), [times(1), times(end)], start, odeset('RelTol', 1e-9, 'AbsTol', 1e-10)), times).';
end
