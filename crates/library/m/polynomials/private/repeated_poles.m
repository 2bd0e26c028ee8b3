function [p, power] = repeated_poles(p, ~)
%REPEATED_POLES  The poles by falling magnitude, or as they are with a second argument. Neighbours within 0.1% count
%   as one pole, and POWER numbers its repetitions.
%#preallocated
if nargin < 2
    [~, order] = sortrows([-round(abs(p), 4, 'significant'), -round(abs(imag(p)), 4), -round(imag(p), 4)]);
    p = p(order, 1);
end
power = ones(numel(p), 1);
for k = 2:numel(p)
    if abs(p(k) - p(k - 1)) <= 1e-3 * abs(p(k))
        power(k) = power(k - 1) + 1;
        p(k - power(k) + 1:k) = p(k - 1) + (p(k) - p(k - 1)) / power(k);
    end
end
end
