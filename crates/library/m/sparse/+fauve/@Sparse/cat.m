function C = cat(dim, varargin)
%CAT  Joins matrices, of which at least one is sparse, one below another or side by side.
if dim > 2
    __fault__('MATLAB:catenate:sparseND', 'Sparse matrices cannot be joined along dimension {}.', dim);
end
C = varargin{1};
for k = 2:numel(varargin)
    B = varargin{k};
    if iscell(C) || iscell(B)
        C = cat(dim, in_cell(C), in_cell(B));
    else
        C = joined(dim, sparse(C), sparse(B));
    end
end
end

function C = joined(dim, A, B)
coder.inline('never');
[a_across, b_across] = deal(size(A, 3 - dim), size(B, 3 - dim));
if a_across ~= b_across && ~isempty(A) && ~isempty(B)
    __fault__('MATLAB:catenate:dimensionMismatch', 'Dimensions of arrays being concatenated are not consistent.');
end
across = where(a_across == b_across || isempty(B) && (~isempty(A) || b_across == 0), a_across, b_across);
[a_along, b_along] = deal(size(A, dim) * (a_across == across), size(B, dim) * (b_across == across));
[ai, aj, av] = sparse_entries(A);
[bi, bj, bv] = sparse_entries(B);
[i, j] = deal([ai; bi + a_along * (dim == 1)], [aj; bj + a_along * (dim == 2)]);
C = sparse_from(i, j, [av; bv], where(dim == 1, a_along + b_along, across), where(dim == 1, across, a_along + b_along));
end

function c = in_cell(c)
if ~iscell(c)
    c = {c};
end
end
