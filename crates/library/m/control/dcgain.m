function gain = dcgain(varargin)
%DCGAIN  The gain of a model at frequency zero.
system = leading_system(varargin{:});
gain = evalfr(system, double(system.Ts ~= 0));
end
