function [U, T] = ordschur(U, T, wanted)
%ORDSCHUR  Reorders a Schur form, so that the WANTED eigenvalues come first.
%   WANTED has an element for each, of which the larger go first, or is 'lhp', 'rhp', 'udi' or 'udo': the left or
%   right half plane, or the inside or outside of the unit disk.
if ischar(wanted)
    wanted = in_region(ordeig(T), wanted);
end
wanted = double(wanted(:));
n = size(T, 1);
% Insertion sort of the blocks: the one at NEXT rises past each above it that is less wanted.
next = 1;
while next <= n
    height = 1 + (next < n && T(min(next + 1, n), next) ~= 0);
    at = next;
    next = next + height;
    wanted(at:next - 1) = max(wanted(at:next - 1));
    while at > 1 && wanted(at - 1) < wanted(at)
        above = at - 1 - (at > 2 && T(at - 1, max(at - 2, 1)) ~= 0):at - 1;
        block = at:at + height - 1;
        both = [above, block];
        % These columns span the block's invariant subspace.
        system = kron(eye(height), T(above, above)) - kron(T(block, block).', eye(numel(above)));
        X = solve_quietly(system, -reshape(T(above, block), [], 1));
        [Q, ~] = qr([reshape(X, [], height); eye(height)]);
        T(both, :) = Q' * T(both, :);
        T(:, both) = T(:, both) * Q;
        U(:, both) = U(:, both) * Q;
        T(both(height + 1:end), both(1:height)) = 0;
        wanted(both) = wanted([block, above]);
        at = both(1);
    end
end
end

function tf = in_region(values, name)
switch name
    case 'lhp'
        tf = real(values) < 0;
    case 'rhp'
        tf = real(values) > 0;
    case 'udi'
        tf = abs(values) < 1;
    case 'udo'
        tf = abs(values) > 1;
    otherwise
        __fault__('MATLAB:ordschur:unknownKeyword', 'The region must be ''lhp'', ''rhp'', ''udi'' or ''udo''.');
end
end
