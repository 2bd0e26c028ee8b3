function [A, B, C, D] = zp2ss(z, p, k)
%ZP2SS  The controller canonical form of a model with these zeros, poles and gain.
[A, B, C, D] = ssdata(zpk(z, p, k));
end
