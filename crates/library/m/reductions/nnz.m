function n = nnz(x)
%NNZ  How many elements are not zero.
n = __along__(@lane_sum, double(x(:) ~= 0), 1);
end
