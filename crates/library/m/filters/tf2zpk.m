function [z, p, k] = tf2zpk(b, varargin)
%TF2ZPK  The zeros, poles and gain of a digital filter B and A (1).
[b, a] = same_length(b, argument(1, 1, varargin{:}));
[z, p, k] = tf2zp(b, a);
end
