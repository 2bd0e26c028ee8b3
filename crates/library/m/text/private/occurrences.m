function starts = occurrences(text, pattern)
%OCCURRENCES  A row of the positions at which PATTERN starts in TEXT, overlapping or not.
starts = __service__('occurrences', 'pure', {'double(1,:)'}, text, pattern);
end
