function B = bwhitmiss(BW, hits, misses)
%BWHITMISS  Where HITS fits the foreground and MISSES the background. One array may have 1 for hits and -1 for misses.
if nargin < 3
    [hits, misses] = deal(hits == 1, hits == -1);
end
B = imerode(BW ~= 0, hits) & imerode(BW == 0, misses);
end
