function index = sub2ind(sizes, varargin)
%SUB2IND  The linear index of each set of subscripts in an array of the given size.
index = 1;
stride = 1;
for k = 1:numel(varargin)
    limit = folded_extent(sizes, k, numel(varargin));
    index = index + stride * __map__(@(s) offset(s, limit), double(varargin{k}));
    stride = stride * limit;
end
end

function y = offset(subscript, limit)
if subscript < 1 || subscript > limit
    __fault__('MATLAB:sub2ind:IndexOutOfRange', 'The subscript {} is out of range.', subscript);
end
y = subscript - 1;
end
