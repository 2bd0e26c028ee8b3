function [Q, R] = qrupdate(Q, R, u, v)
%QRUPDATE  The QR factors of Q * R + U * V'. They are computed anew.
[Q, R] = qr(Q * R + u * v');
end
