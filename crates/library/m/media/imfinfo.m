function info = imfinfo(file, ~)
%IMFINFO  The Filename, FileSize, Format, Width, Height, BitDepth, ColorType and Colormap of each image in a file.
file = __on_path__(file);
[format, pages, map] = __service__('imfinfo', 'read', {'char(1,:)', 'double(:,5)', 'double(:,:)'}, file);
[folder, name, facts] = file_facts(file);
kinds = {'grayscale'; 'truecolor'; 'indexed'};
info = struct('Filename', [folder, '/', name], 'FileSize', facts(2), 'Format', format, ...
    'Width', num2cell(pages(:, 2)), 'Height', num2cell(pages(:, 1)), ...
    'BitDepth', num2cell(pages(:, 3) .* pages(:, 4)), ...
    'ColorType', kinds(1 + (pages(:, 3) == 3) + 2 * pages(:, 5)), 'Colormap', map);
end
