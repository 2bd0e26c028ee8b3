function y = table_values(table, x)
%TABLE_VALUES  For each pixel, the nearest entry of a TABLE that spans the intensities from 0 to 1.
y = __map__(@(level) table(round(min(max(level, 0), 1) * (numel(table) - 1)) + 1), im2double(x));
end
