function y = tansig(x)
%TANSIG  The same as tanh.
y = tanh(x);
end
