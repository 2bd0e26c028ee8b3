function Y = mpower(A, p)
%MPOWER  A ^ P, where one operand is a square matrix and the other a scalar.
if isscalar(A) && isscalar(p)
    Y = A(1) .^ p(1);
elseif ~issquare(A) || ~issquare(p) || ~(isscalar(A) || isscalar(p))
    __fault__('MATLAB:mpower:notScalarAndSquareMatrix', 'The operands of ^ must be a scalar and a square matrix.');
elseif ~isscalar(p)
    Y = expm(log(A(1)) * p);
elseif surely(p == 2)
    Y = A * A;
elseif p(1) == fix(p(1))
    Y = whole_power(as_number(A), double(real(p(1))));
else
    Y = fractional_power(float_matrix(A), p(1));
end
end

function Y = whole_power(A, p)
if p < 0
    A = inv(A);
    p = -p;
end
Y = eye(size(A, 1), class(A));
while p > 0
    if mod(p, 2) == 1
        Y = Y * A;
    end
    p = floor(p / 2);
    if p > 0
        A = A * A;
    end
end
end

function Y = fractional_power(A, p)
coder.inline('never');
require_finite(A);
[V, values] = eigen(A, true);
Y = reshape(solve_quietly(V.', (V .* (complex(values) .^ p).').').', size(A));
if __iscomplex__(A) || __iscomplex__(p) || __domain__(where(imag(values) == 0, real(values), 0), 0, Inf)
    Y = choose(isreal(A) && isreal(p) && ~any(imag(values) == 0 & real(values) < 0), real(Y), Y);
else
    Y = real(Y);
end
end
