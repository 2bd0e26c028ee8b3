function expect(value, wanted, tolerance)
% Prints nothing if VALUE has the class and size of WANTED, and its elements within an absolute TOLERANCE.
if nargin < 3
    tolerance = 1e-10;
end
if ~strcmp(class(value), class(wanted)) || ~isequal(size(value), size(wanted)) || ...
        differ(double(value(:)), double(wanted(:)), tolerance)
    fprintf('unexpected %s', class(value));
    fprintf(' %d', size(value));
    fprintf(':');
    fprintf(' %.8g', real(value), imag(double(value)));
    fprintf('\n');
end
end

function tf = differ(a, b, tolerance)
tf = false;
for k = 1:numel(a)
    tf = tf || ~(a(k) == b(k) || abs(a(k) - b(k)) <= tolerance || (isnan(a(k)) && isnan(b(k))));
end
end
