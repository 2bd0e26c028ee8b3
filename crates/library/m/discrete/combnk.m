function C = combnk(v, k)
%COMBNK  A row for each choice of K of the elements of V, in the order of nchoosek.
C = reshape(v(nchoosek(1:numel(v), k)), [], k);
end
