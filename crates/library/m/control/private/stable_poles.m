function poles = stable_poles(A, growth)
%STABLE_POLES  The eigenvalues of a closed loop, whose GROWTH must be negative.
poles = NaN;
if allfinite(A)
    poles = eig(A);
end
if ~all(growth(poles) < 0)
    __fault__('Control:foundation:ARE04', 'The Riccati equation has no stabilising solution.');
end
end
