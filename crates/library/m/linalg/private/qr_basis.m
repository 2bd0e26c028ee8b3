function Q = qr_basis(F, scales, width)
%QR_BASIS  The first WIDTH columns of Q, from the results of qr_factor.
%#unchecked
coder.inline('never');
Q = eye(size(F, 1), width, class(F));
for k = numel(scales):-1:1
    Q = reflect(Q, [1; F(k + 1:end, k)], scales(k), k, k);
end
end
