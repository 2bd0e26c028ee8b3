function poles = continuous_poles(system)
%CONTINUOUS_POLES  The poles of a model; for a discrete one, those that would give it when sampled.
poles = complex(pole(system));
if system.Ts ~= 0
    poles = log(poles) / abs(system.Ts);
end
end
