function y = logsig(x)
%LOGSIG  The logistic function 1 ./ (1 + exp(-X)).
y = 1 ./ (1 + exp(-x));
end
