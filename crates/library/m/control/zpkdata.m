function [z, p, k] = zpkdata(system, ~)
%ZPKDATA  The zeros and poles of a model, each in a cell unless 'v' follows, and its gain.
if isa(system, 'zpk')
    [z, p, k] = deal(system.Z{1}, system.P{1}, system.K);
else
    [numerator, denominator] = tfdata(system, 'v');
    [z, p, k] = tf2zp(numerator, denominator);
end
if nargin < 2
    [z, p] = deal({z}, {p});
end
end
