function T = fitted_transform(from, to, kind)
%FITTED_TRANSFORM  The matrix of the KIND of transform that takes the rows FROM nearest to the rows TO.
P = [from, ones(size(from, 1), 1)];
if is_option(kind, 'affine')
    T = [P \ to, [0; 0; 1]];
elseif is_option(kind, 'projective')
    T = reshape([[blkdiag(P, P), -to(:) .* [from; from]] \ to(:); 1], 3, 3);
elseif is_option(kind, 'nonreflectivesimilarity')
    c = [from * [1; 1i], P(:, 3)] \ (to * [1; 1i]);
    T = [real(c(1)), imag(c(1)), 0; -imag(c(1)), real(c(1)), 0; real(c(2)), imag(c(2)), 1];
else
    __fault__('fauve:fitgeotrans:kind', 'This kind of transform is not supported.');
end
end
