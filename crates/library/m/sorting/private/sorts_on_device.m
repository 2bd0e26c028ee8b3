function tf = sorts_on_device(x, dim)
%SORTS_ON_DEVICE  Whether device_sort is the one to sort the numbers X along DIM.
tf = ~__iscomplex__(x) && __on_device__(x, 40 * __unary__('Log2', size(x, dim) + 1));
end
