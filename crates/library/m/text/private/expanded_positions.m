function [i, j] = expanded_positions(a, b)
%EXPANDED_POSITIONS  For each element that implicit expansion makes of A and B, where it comes from in either.
[i, j] = __map__(@deal, reshape(1:numel(a), size(a)), reshape(1:numel(b), size(b)));
end
