function B = blockproc(A, count, f, varargin)
%BLOCKPROC  Joins the results of F for each [M N] block of an image; F takes a struct with data, location, blockSize
%   and imageSize. Takes 'BorderSize', 'TrimBorder', 'PadPartialBlocks' and 'PadMethod'.
check_names({'bordersize', 'trimborder', 'padpartialblocks', 'padmethod', 'useparallel', 'displaywaitbar'}, ...
    varargin{:});
whole = [size(A, 1), size(A, 2)];
border = option_value('bordersize', [0, 0], varargin{:});
trimmed = border * option_value('trimborder', true, varargin{:});
filling = mod(-whole, count) * option_value('padpartialblocks', false, varargin{:});
method = option_value('padmethod', 0, varargin{:});
P = padarray(padarray(A, filling, method, 'post'), border, method);
B = [];
for top = 1:count(1):whole(1)
    band = [];
    for left = 1:count(2):whole(2)
        last = min([top, left] + count - 1, whole + filling);
        data = take(take(P, top:last(1) + 2 * border(1), 1), left:last(2) + 2 * border(2), 2);
        part = f(struct('border', border, 'blockSize', last - [top, left] + 1, 'data', data, 'imageSize', whole, ...
            'location', [top, left]));
        part = take(take(part, 1 + trimmed(1):size(part, 1) - trimmed(1), 1), ...
            1 + trimmed(2):size(part, 2) - trimmed(2), 2);
        band = joined(2, band, part, left == 1);
    end
    B = joined(1, B, band, top == 1);
end
end

function whole = joined(dim, whole, part, is_first)
if is_first
    whole = part;
else
    whole = cat(dim, whole, part);
end
end
