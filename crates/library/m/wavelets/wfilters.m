function varargout = wfilters(name, role)
%WFILTERS  The low and high filters for decomposition and for reconstruction of 'haar', 'dbN', 'sym2' to 'sym4',
%   'coif1', or 'biorR.D' or 'rbioR.D' up to 4.4. A ROLE of 'd', 'r', 'l' or 'h' picks two of them.
[analysis, synthesis] = low_filters(name);
signs = 1 - 2 * mod(1:numel(analysis), 2);
varargout = {analysis, signs .* synthesis, synthesis, -signs .* analysis};
if nargin > 1
    varargout = {varargout{1 + 2 * (role == 'r') + (role == 'h')}, varargout{4 - 2 * (role == 'd') - (role == 'l')}};
end
end

function [analysis, synthesis] = low_filters(name)
coder.inline('never');
digits = name(name >= '0' & name <= '9') - '0';
if strcmp(name, 'coif1')
    synthesis = ([1, 5, 14, 14, 1, -3] + sqrt(7) * [-1, 1, 2, -2, -1, 1]) * sqrt(2) / 32;
elseif strncmp(name, 'db', 2) || has_option(name, 'haar', 'sym1', 'sym2', 'sym3', 'sym4')
    n = max(polyval(digits, 10), 1);
    z = inner_zeros(n);
    synthesis = with_zeros(n, where(strcmp(name, 'sym4') & abs(imag(z)) > 1e-9, 1 ./ z, z));
elseif (strncmp(name, 'bior', 4) || strncmp(name, 'rbio', 4)) && numel(digits) == 2 && digits(1) <= 4
    [analysis, synthesis] = spline_pair(digits(1), digits(2));
    if name(1) == 'r'
        [analysis, synthesis] = deal(fliplr(synthesis), fliplr(analysis));
    end
    return;
else
    __fault__('fauve:wfilters:name', 'This wavelet is not supported.');
end
analysis = fliplr(synthesis);
end

function [analysis, synthesis] = spline_pair(r, d)
% The analysis takes all the zeros, but in the pair of 9 and 7 taps only the complex ones.
z = inner_zeros((r + d) / 2);
z = [z; 1 ./ z];
is_shared = r == 4 & abs(imag(z)) < 1e-9;
[analysis, synthesis] = deal(with_zeros(d, z(~is_shared, 1)), with_zeros(r, z(is_shared, 1)));
margin = zeros(1, (numel(analysis) - numel(synthesis)) / 2);
odd = zeros(1, mod(numel(analysis), 2));
[analysis, synthesis] = deal([odd, analysis], [margin, synthesis, margin, odd]);
end

function z = inner_zeros(n)
% Each root of Daubechies' polynomial gives a zero inside the unit circle, and its reciprocal.
c = 1 - 2 * complex(roots(fliplr(cumprod([1, (n:2 * n - 2) ./ (1:n - 1)], 2))));
z = c - sqrt(c .^ 2 - 1);
z = where(abs(z) > 1, 1 ./ z, z);
end

function h = with_zeros(count, z)
h = real(expanded_roots([-ones(count, 1); z]));
h = h * sqrt(2) / sum(h, 2);
end
