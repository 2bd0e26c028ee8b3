function J = imreconstruct(marker, mask, varargin)
%IMRECONSTRUCT  Dilates MARKER under MASK until nothing changes. Takes a connectivity, by default every neighbour.
coder.inline('never');
if ~same_size(marker, mask)
    __fault__('images:imreconstruct:notSameSize', 'The marker and the mask must have the same size.');
end
[limit, offsets, inner] = bordered(double(mask), -Inf, argument(1, [], varargin{:}));
J = limit;
J(inner) = min(double(marker(:)), limit(inner));
J = spread(J, limit, offsets, inner);
J = reshape(__cast__(J(inner), class(mask)), size(mask));
end

function J = spread(J, limit, offsets, inner)
%#unchecked
coder.inline('never');
% A ring holds the pixels whose neighbours may yet rise; each is in it at most once.
ring = inner;
n = numel(ring);
is_waiting = true(size(J));
[head, count] = deal(0, n);
while count > 0
    p = ring(head + 1);
    [head, count] = deal(choose(head + 1 == n, 0, head + 1), count - 1);
    is_waiting(p) = false;
    for k = 1:numel(offsets)
        q = p + offsets(k);
        if J(q) < min(J(p), limit(q))
            J(q) = min(J(p), limit(q));
            if ~is_waiting(q)
                ring(mod(head + count, n) + 1) = q;
                is_waiting(q) = true;
                count = count + 1;
            end
        end
    end
end
end
