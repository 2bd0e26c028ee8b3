function F = funm(A, f)
%FUNM  The function F of a square matrix: @exp, @log, @sin, @cos, @sinh or @cosh.
%   Any other is called as F(X, 0), and needs a matrix with a well-conditioned basis of eigenvectors.
if ~ischar(f)
    name = func2str(f);
else
    [name, f] = deal(f, str2func(f));
end
switch name
    case 'exp'
        F = expm(A);
    case 'log'
        F = logm(A);
    case 'sin'
        F = (expm(1i * A) - expm(-1i * A)) / 2i;
    case 'cos'
        F = (expm(1i * A) + expm(-1i * A)) / 2;
    case 'sinh'
        F = (expm(A) - expm(-A)) / 2;
    case 'cosh'
        F = (expm(A) + expm(-A)) / 2;
    otherwise
        [V, values] = eig(A, 'vector');
        if rcond(V) < root(eps_at_one(V))
            __fault__('fauve:funm:defective', 'This function needs a matrix with a basis of eigenvectors.');
        end
        F = (V .* reshape(f(values, 0), 1, [])) / V;
end
if isreal(A) && norm(imag(F), 1) <= 100 * size(A, 1) * eps_at_one(F) * norm(F, 1)
    F = real(F);
end
end
