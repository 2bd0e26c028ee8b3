function B = colfilt(A, count, varargin)
%COLFILT  COLFILT(A, [M N], KIND, F) applies F to the columns of im2col, for 'sliding' or 'distinct' blocks.
skipped = numel(leading_values(varargin{:}));
f = fcnchk(varargin{skipped + 2});
extra = varargin(skipped + 3:end);
if is_option(varargin{skipped + 1}, 'distinct')
    B = col2im(f(im2col(A, count, 'distinct'), extra{:}), count, size(A), 'distinct');
else
    P = padarray(padarray(A, floor((count - 1) / 2), 'pre'), ceil((count - 1) / 2), 'post');
    B = reshape(f(im2col(P, count), extra{:}), size(A));
end
end
