function RGB = label2rgb(L, varargin)
%LABEL2RGB  LABEL2RGB(L, MAP, ZERO, 'shuffle') colours each label from a map (jet), and the background ZERO (white).
count = double(max([L(:); 0]));
map = fcnchk(argument(1, @jet, varargin{:}));
if ~isnumeric(map)
    map = map(count);
end
background = argument(2, [1, 1, 1], varargin{:});
if ischar(background)
    % In this order the letters' positions spell their colours in binary.
    code = find('kbgcrmyw' == choose(strcmp(background, 'black'), 'k', background(1)), 1) - 1;
    background = bitget(code(1), 3:-1:1);
end
if has_option('shuffle', varargin{:})
    map = map(randperm(RandStream('twister'), count), :);
end
RGB = im2uint8(ind2rgb(double(L) + 1, [background; map]));
end
