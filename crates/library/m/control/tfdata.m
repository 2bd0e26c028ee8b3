function [numerator, denominator, period] = tfdata(system, ~)
%TFDATA  The numerator and denominator of a model, each in a cell unless 'v' follows, and its sample time.
if isa(system, 'tf')
    [numerator, denominator] = deal(system.Numerator{1}, system.Denominator{1});
elseif isa(system, 'zpk')
    [numerator, denominator] = zp2tf(system.Z{1}, system.P{1}, system.K);
elseif isa(system, 'ss') && isscalar(system.D)
    [numerator, denominator] = ss2tf(system.A, system.B, system.C, system.D);
elseif isnumeric(system) && isscalar(system)
    [numerator, denominator] = deal(system, 1);
else
    __fault__('fauve:tf:form', 'A transfer function with several inputs or outputs is not supported.');
end
[numerator, denominator] = deal(reshape(numerator, 1, []), reshape(denominator, 1, []));
period = common_period(system);
if nargin < 2
    [numerator, denominator] = deal({numerator}, {denominator});
end
end
