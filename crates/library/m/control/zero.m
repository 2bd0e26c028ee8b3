function [z, k] = zero(system)
%ZERO  The zeros and the gain of a model.
[z, ~, k] = zpkdata(system, 'v');
end
