function [index, values, distortion] = quantiz(x, partition, codebook)
%QUANTIZ  How many values of the PARTITION each X exceeds, that entry of a CODEBOOK, and the mean squared error.
index = numel(partition) - lookup(-flip(partition), -x);
if nargout > 1
    values = reshape(codebook(index + 1), 1, []);
    distortion = immse(x, values);
end
end
