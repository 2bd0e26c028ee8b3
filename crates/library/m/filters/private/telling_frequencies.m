function w = telling_frequencies(corners, count)
%TELLING_FREQUENCIES  A column of COUNT frequencies from a decade below the nonzero CORNERS to one above them.
decades = log10(abs(corners(abs(corners) > 1e-9, 1)));
decades = [decades; zeros(isempty(decades), 1)];
w = logspace(floor(min(decades)) - 1, ceil(max(decades)) + 1, count).';
end
