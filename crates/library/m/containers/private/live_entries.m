function live = live_entries(codes)
%LIVE_ENTRIES  A row of the positions of the CODES that were not removed. A removed entry has the code NaN.
%#unchecked
coder.inline('never');
live = zeros(1, numel(codes));
count = 0;
for entry = 1:numel(codes)
    code = codes{entry};
    live(count + 1) = entry;
    count = count + (isempty(code) || ~isnan(code(1)));
end
live = live(1, 1:count);
end
