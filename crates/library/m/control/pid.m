function system = pid(proportional, varargin)
%PID  PID(KP, KI, KD, TF) is the transfer function KP + KI / s + KD * s / (TF * s + 1).
system = proportional + tf([argument(2, 0, varargin{:}), 0], [argument(3, 0, varargin{:}), 1]);
if argument(1, 0, varargin{:}) ~= 0
    system = system + tf(varargin{1}, [1, 0]);
end
end
