function track = kalman(z, F, Q, r)
%KALMAN  Estimates a state from measurements z of its first element.
%   F advances the state, Q is the covariance that a step adds, and r is the variance of a measurement.
n = size(F, 1);
x = zeros(n, 1);
P = eye(n);
track = zeros(n, numel(z));
for k = 1:numel(z)
    x = F * x;
    P = F * P * F' + Q;
    gain = P(:, 1) / (P(1, 1) + r);
    x = x + gain * (z(k) - x(1));
    P = P - gain * P(1, :);
    track(:, k) = x;
end
end
