function y = fftn(x, sizes)
%FFTN  The Fourier transform along every dimension, which FFTN(X, SIZES) first pads or cuts.
if nargin > 1
    for d = coder.unroll(1:numel(sizes))
        x = transform_operand(x, sizes(d), d);
    end
end
dims = every_dimension(x);
y = fourier(as_float(x), false, false, dims{:});
end
