function [outlines, L, count] = bwboundaries(BW, varargin)
%BWBOUNDARIES  A cell with the [ROW COLUMN] of the pixels around each object, then around each hole unless 'noholes'
%   is given; their labels; and the number of objects. Takes a connectivity, 8 or 4.
varargin = spelled_out({'holes', 'noholes'}, varargin{:});
connectivity = parameter(1, 8, varargin{:});
[L, count] = bwlabel(BW, connectivity);
total = count;
if ~has_option('noholes', varargin{:})
    [holes, more] = bwlabel(imclearborder(BW == 0, 12 - connectivity), 12 - connectivity);
    L = L + (holes + count) .* (holes > 0);
    total = count + more;
end
lists = label_lists(L, total);
outlines = cell(total, 1);
for k = 1:total
    outlines{k} = traced_outline(L, lists{k}(1), connectivity);
end
end
