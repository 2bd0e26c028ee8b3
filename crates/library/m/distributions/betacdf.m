function p = betacdf(x, a, b, varargin)
%BETACDF  The beta distribution function. Takes 'upper'.
p = where_valid(@(x, a, b) betainc(clip(x, 0, 1), a, b, tail_name(varargin{:})), @(~, a, b) a > 0 && b > 0, x, a, b);
end
