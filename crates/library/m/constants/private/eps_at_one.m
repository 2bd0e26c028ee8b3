function y = eps_at_one(x)
%EPS_AT_ONE  The relative precision of the class of X.
if isa(x, 'single')
    y = single(1.1920928955078125e-07);
else
    y = 2.220446049250313e-16;
end
end
