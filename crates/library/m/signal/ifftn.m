function y = ifftn(x, varargin)
%IFFTN  The inverse of fftn, with its arguments. 'symmetric' takes X as conjugate symmetric.
if nargin > 1 && ~ischar(varargin{1})
    for d = coder.unroll(1:numel(varargin{1}))
        x = transform_operand(x, varargin{1}(d), d);
    end
end
dims = every_dimension(x);
y = fourier(as_float(x), true, has_option('symmetric', varargin{:}), dims{:});
end
