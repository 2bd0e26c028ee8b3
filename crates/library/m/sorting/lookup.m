function at = lookup(table, x)
%LOOKUP  For each X, the position of the last entry of the sorted TABLE that it has reached, or 0 (Octave).
direction = choose(numel(table) > 1 && table(end) < table(1), -1, 1);
rising = direction * double(table);
at = __map__(@(value) last_not_above(rising, direction * double(value)), x);
end
