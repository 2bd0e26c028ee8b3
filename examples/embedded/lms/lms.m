function [w, e] = lms(x, wanted)
%LMS  Adapts 8 taps by least mean squares, so that they filter x into the wanted signal.
w = zeros(1, 8);
e = zeros(size(x));
for n = 8:numel(x)
    window = x(n:-1:n - 7);
    e(n) = wanted(n) - sum(w .* window);
    w = w + 0.05 * e(n) * window;
end
end
