function [p, entropy] = softmax(x)
%SOFTMAX  Turns scores into probabilities, and gives their entropy.
e = exp(x - max(x));
p = e / sum(e);
entropy = -sum(p .* log(p));
end
