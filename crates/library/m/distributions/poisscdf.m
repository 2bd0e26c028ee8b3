function y = poisscdf(k, rate, varargin)
%POISSCDF  The Poisson probability of at most K events, or with 'upper' of more.
tail = choose(has_option('upper', varargin{:}), 'lower', 'upper');
y = where_valid(@(k, rate) gammainc(rate, clip(floor(k) + 1, 0, 1e300), tail), @(~, rate) rate >= 0, k, rate);
end
