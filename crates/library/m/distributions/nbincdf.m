function y = nbincdf(k, r, p, varargin)
%NBINCDF  The probability of at most K failures before R successes, or with 'upper' of more.
y = where(k < 0, double(has_option('upper', varargin{:})), betacdf(p, r, floor(k) + 1, varargin{:}));
end
