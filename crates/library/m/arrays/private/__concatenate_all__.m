function whole = __concatenate_all__(dim, pieces)
%__CONCATENATE_ALL__  CAT(DIM, PIECES{:}) for a cell of any length.
coder.inline('never');
if isempty(pieces)
    whole = [];
    return
end
whole = pieces{1};
for k = 2:numel(pieces)
    whole = cat(dim, whole, pieces{k});
end
end
