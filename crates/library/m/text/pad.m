function text = pad(text, varargin)
%PAD  Lengthens text to a width, by default that of the longest element.
%   PAD(TEXT, WIDTH, SIDE, CHARACTER) adds on the 'left', the 'right' (the default) or 'both' sides.
%#keeps-strings
width = max([reshape(strlength(text), [], 1); 0]);
filler = ' ';
for k = 1:numel(varargin)
    if isnumeric(varargin{k})
        width = varargin{k};
    elseif strlength(varargin{k}) == 1
        filler = char(varargin{k});
    end
end
share = has_option('left', varargin{:}) + has_option('both', varargin{:}) / 2;
text = map_text(@(row) padded(row, max(width - numel(row), 0), share, filler(1)), text);
end

function text = padded(text, extra, left_share, filler)
left = floor(extra * left_share);
text = [repmat(filler, 1, left), text, repmat(filler, 1, extra - left)];
end
