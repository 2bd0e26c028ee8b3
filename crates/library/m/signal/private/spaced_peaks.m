function kept = spaced_peaks(at, heights, distance)
%SPACED_PEAKS  Which of the peaks AT ascending places remain when each, highest first, removes those within DISTANCE.
%#preallocated
coder.inline('never');
[~, order] = sort(heights, 1, 'descend');
kept = true(numel(at), 1);
for k = order.'
    for step = -1:2:1
        other = k + step;
        while kept(k) && other >= 1 && other <= numel(at) && abs(at(other) - at(k)) <= distance
            kept(other) = false;
            other = other + step;
        end
    end
end
end
