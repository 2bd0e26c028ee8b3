function c = mat2cell(x, varargin)
%MAT2CELL  Cuts X into blocks. Each further argument lists the lengths of the blocks along one dimension.
%#preallocated
rank = max(__rank__(x), numel(varargin));
ends = {};
counts = {};
for d = coder.unroll(1:rank)
    if d < nargin
        ends{d} = [0; cumsum(varargin{d}(:))];
    else
        ends{d} = [0; size(x, d)];
    end
    if ends{d}(end) ~= size(x, d)
        __fault__('MATLAB:mat2cell:VectorSumMismatch', 'The lengths for dimension {} must add up to {}.', d, ...
            size(x, d));
    end
    counts{d} = numel(ends{d}) - 1;
end
c = __full__({x([])}, counts{:});
for k = 1:numel(c)
    rest = k - 1;
    subs = {};
    for d = coder.unroll(1:rank)
        at = mod(rest, counts{d}) + 1;
        rest = floor(rest / counts{d});
        subs{d} = ends{d}(at) + 1:ends{d}(at + 1);
    end
    c{k} = x(subs{:});
end
end
