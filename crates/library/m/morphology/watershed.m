function L = watershed(I, varargin)
%WATERSHED  Numbers the basins of an image, with 0 on the ridges between them, by Meyer's flooding.
%   Takes a connectivity.
[P, offsets, inner] = bordered(bwlabeln(imregionalmin(I, varargin{:}), varargin{:}), -1, argument(1, [], varargin{:}));
levels = zeros(size(P));
[~, ~, levels(inner)] = unique(I(:));
P = flooded(P, levels, offsets);
L = reshape(P(inner), size(I));
L = choose(max(P) < 256, uint8(L), choose(max(P) < 65536, uint16(L), uint32(L)));
end

function P = flooded(P, levels, offsets)
%#preallocated
coder.inline('never');
% A queue for each level, linked through FOLLOWER. The minima start in the first; a waiting pixel is marked -1.
[head, tail] = deal(zeros(max(levels) + 1, 1));
follower = zeros(size(P));
minima = find(P > 0);
follower(minima) = [minima(2:end, 1); 0];
[head(1), tail(1)] = deal(minima(1), minima(end));
for level = 1:numel(head)
    p = head(level);
    while p > 0
        if P(p) < 0
            labels = P(p + offsets(:));
            P(p) = choose(any(labels > 0 & labels ~= max(labels)), -1, max(labels));
        end
        for q = p + offsets
            if P(p) > 0 && P(q) == 0
                queue = max(levels(q) + 1, level);
                if head(queue) == 0
                    head(queue) = q;
                else
                    follower(tail(queue)) = q;
                end
                [tail(queue), P(q)] = deal(q, -1);
            end
        end
        p = follower(p);
    end
end
end
