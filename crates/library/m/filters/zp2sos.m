function [sections, gain] = zp2sos(z, p, k)
%ZP2SOS  Second-order sections, a row [B A] each, with the poles nearest the unit circle last and each pair with its
%   nearest zeros. Without a second result the gain is in the first.
%#preallocated
[z, p] = deal(complex(z(:)), complex(p(:)));
sections = zeros(ceil(numel(p) / 2), 6);
for row = size(sections, 1):-1:1
    % A real pole that will be left over waits for the first section.
    is_lone = imag(p) == 0 & nnz(imag(p) == 0) == 1 & row > 1;
    [poles, p] = taken_pair(p, abs(1 - abs(p)) + 1e9 * is_lone, 2);
    is_lone = imag(z) == 0 & nnz(imag(z) == 0) == 1 & numel(z) > 1;
    [nulls, z] = taken_pair(z, abs(z - poles(1)) + 1e9 * is_lone, numel(poles));
    [b, a] = zp2tf(nulls, poles, 1);
    sections(row, :) = [postpad(b, 3, 0, 2), postpad(a, 3, 0, 2)];
end
gain = k;
if nargout < 2
    sections(1, 1:3) = k * sections(1, 1:3);
end
end

function [pair, rest] = taken_pair(rest, cost, most)
% The cheapest root with its conjugate, or with the next real one.
pair = rest(1:0, 1);
if isempty(rest)
    return;
end
[~, first] = min(cost, [], 1);
cost = choose(imag(rest(first)) == 0, cost + 1e12 * abs(imag(rest)), abs(rest - conj(rest(first))));
cost(first) = Inf;
[~, second] = min(cost, [], 1);
is_taken = (1:numel(rest))' == first | ((1:numel(rest))' == second & most > 1);
[pair, rest] = deal([rest(first); rest(is_taken & (1:numel(rest))' ~= first, 1)], rest(~is_taken, 1));
end
