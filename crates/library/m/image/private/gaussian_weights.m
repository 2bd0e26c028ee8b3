function h = gaussian_weights(sigma, count)
%GAUSSIAN_WEIGHTS  A column of COUNT weights that sum to one, of a bell with the deviation SIGMA.
h = exp(-(((1:count)' - (count + 1) / 2) / sigma) .^ 2 / 2);
h = h / sum(h, 1);
end
