function BW = bwmorph(BW, operation, count)
%BWMORPH  Applies an OPERATION to a binary image COUNT times (1), or with Inf until nothing changes: 'bothat',
%   'branchpoints', 'bridge', 'clean', 'close', 'diag', 'dilate', 'endpoints', 'erode', 'fill', 'hbreak', 'majority',
%   'open', 'remove', 'shrink', 'skel', 'spur', 'thicken', 'thin' or 'tophat'.
if nargin < 3
    count = 1;
end
BW = as_matrix(BW ~= 0);
step = 0;
while step < count
    before = BW;
    BW = changed(BW, operation);
    step = choose(isequal(BW, before), Inf, step + 1);
end
end

function J = changed(BW, operation)
if has_option(operation, 'open', 'tophat')
    J = by_rule(by_rule(BW, 'erode'), 'dilate');
elseif has_option(operation, 'close', 'bothat')
    J = by_rule(by_rule(BW, 'dilate'), 'erode');
elseif has_option(operation, 'thin', 'skel', 'skeleton')
    J = thinned(BW);
elseif is_option(operation, 'thicken')
    J = ~thinned(~padarray(BW, [2, 2]));
    J = J(3:end - 2, 3:end - 2);
elseif has_option(operation, 'shrink', 'spur')
    % No two neighbours go at once, so that no object is cut or lost.
    J = BW;
    is_removable = ~by_rule(BW, operation);
    for field = 0:3
        is_due = mod((1:size(BW, 1))', 2) + 2 * mod(1:size(BW, 2), 2) == field;
        J = J & ~(is_due & is_removable & ~by_rule(J, operation));
    end
else
    J = by_rule(BW, operation);
end
if has_option(operation, 'tophat', 'bothat')
    J = choose(is_option(operation, 'tophat'), BW & ~J, J & ~BW);
end
end

function J = thinned(BW)
J = rot90(by_rule(rot90(by_rule(BW, 'thin'), 2), 'thin'), 2);
end

function J = by_rule(BW, operation)
coder.inline('never');
P = padarray(BW, [1, 1]);
% The neighbours run counterclockwise from the east.
ring = @(i, j) [P(i + 1, j + 2), P(i, j + 2), P(i, j + 1), P(i, j), P(i + 1, j), P(i + 2, j), P(i + 2, j + 1), ...
    P(i + 2, j + 2)];
J = __generate__(@(i, j) rule(operation, BW(i, j), ring(i, j)), size(BW, 1), size(BW, 2));
end

function tf = rule(operation, centre, x)
[sides, corners, next] = deal(x([1, 3, 5, 7]), x([2, 4, 6, 8]), x([3, 5, 7, 1]));
% Hilditch's crossing number: how many separate parts the neighbours form.
parts = nnz(~sides & (corners | next));
runs = nnz(x & ~x([2:8, 1]));
switch operation
    case 'branchpoints', tf = centre && runs > 2;
    case 'bridge', tf = centre || parts > 1;
    case 'clean', tf = centre && any(x);
    case 'diag', tf = centre || any(sides & next & ~corners);
    case 'dilate', tf = centre || any(x);
    case 'endpoints', tf = centre && runs <= 1 && ~all(x);
    case 'erode', tf = centre && all(x);
    case 'fill', tf = centre || all(sides);
    case 'hbreak', tf = centre && ~(all(corners) && nnz(sides) == 2 && x(1) == x(5));
    case 'majority', tf = centre + nnz(x) >= 5;
    case 'remove', tf = centre && ~all(sides);
    case 'shrink', tf = centre && parts ~= 1;
    case 'spur', tf = centre && nnz(x) ~= 1;
    case 'thin'
        % The first pass of Guo and Hall; the second is the same on the turned image.
        pairs = min(nnz(sides | corners), nnz(corners | next));
        tf = centre && ~(parts == 1 && pairs >= 2 && pairs <= 3 && ~((x(2) || x(3) || ~x(8)) && x(1)));
    otherwise
        __fault__('images:bwmorph:unknownOperation', 'The operation is not known.');
end
end
