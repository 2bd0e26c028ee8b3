function [L, count] = bwlabeln(BW, varargin)
%BWLABELN  Numbers the connected objects of an image or a volume. Takes a connectivity, by default every neighbour.
coder.inline('never');
[P, offsets, inner] = bordered(-double(BW ~= 0), 0, argument(1, [], varargin{:}));
[P, count] = flooded(P, offsets);
L = reshape(abs(P(inner)), size(BW));
end

function [P, count] = flooded(P, offsets)
%#unchecked
coder.inline('never');
stack = zeros(numel(P), 1);
count = 0;
for start = 1:numel(P)
    if P(start) < 0
        count = count + 1;
        [P(start), stack(1), top] = deal(count, start, 1);
        while top > 0
            [p, top] = deal(stack(top), top - 1);
            for k = 1:numel(offsets)
                q = p + offsets(k);
                if P(q) < 0
                    top = top + 1;
                    [P(q), stack(top)] = deal(count, q);
                end
            end
        end
    end
end
end
