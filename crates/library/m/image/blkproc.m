function B = blkproc(A, count, varargin)
%BLKPROC  BLKPROC(A, [M N], BORDER, F, ...) is the old form of blockproc. F takes the block itself, zero padded.
has_border = isnumeric(varargin{1});
f = fcnchk(varargin{1 + has_border});
extra = varargin(2 + has_border:end);
B = blockproc(A, count, @(block) f(block.data, extra{:}), 'PadPartialBlocks', true, 'TrimBorder', false, ...
    'BorderSize', argument(1, [0, 0], varargin{1:has_border}));
end
