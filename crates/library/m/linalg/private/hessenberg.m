function [H, Q] = hessenberg(H, wants_basis)
%HESSENBERG  Reduces A to Q * H * Q', where H has a real subdiagonal and zeros below it. Q is empty unless wanted.
%#unchecked
coder.inline('never');
n = size(H, 1);
Q = eye(n * wants_basis, n, class(H));
for k = 1:n - 1
    [v, scale, head] = reflector(H(k + 1:n, k));
    H = reflect_columns(reflect(H, v, conj(scale), k + 1, k + 1), v, scale, k + 1, n);
    H(k + 1:n, k) = 0;
    H(k + 1, k) = head;
    Q = reflect_columns(Q, v, scale, k + 1, size(Q, 1));
end
end
