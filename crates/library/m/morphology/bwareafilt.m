function J = bwareafilt(BW, wanted, varargin)
%BWAREAFILT  Keeps the objects with an area within [LOW HIGH], or the N 'largest' (the default) or 'smallest'.
%   Takes a connectivity.
is_named = nargin > 2 && ischar(varargin{1});
[L, count] = bwlabeln(BW, varargin{1 + is_named:end});
areas = bin_counts(L(:), count);
if isscalar(wanted)
    [~, order] = maxk(areas * choose(has_option('smallest', varargin{:}), -1, 1), wanted(1), 1);
    is_kept = ismember((1:count)', order);
else
    is_kept = areas >= wanted(1) & areas <= wanted(2);
end
J = __map__(@(label) label > 0 && is_kept(label), L);
end
