function y = log_power(x, p)
%LOG_POWER  log(X ^ P) for a scalar X >= 0, which is 0 if P is.
y = choose(p == 0, 0, p * __unary__('Log', x));
end
