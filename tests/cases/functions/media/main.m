file = tempname;
gray = uint8([0 100 200; 50 150 255]);
colour = cat(3, gray, 255 - gray, gray / 2);
for format = {'.png', '.tif', '.bmp', '.ppm'}
    imwrite(colour, [file, format{1}]);
    same(imread([file, format{1}]), colour);
end
for format = {'.png', '.tif', '.pgm'}
    imwrite(257 * uint16(gray) + 1, [file, format{1}]);
    same(imread([file, format{1}]), 257 * uint16(gray) + 1);
end
for format = {'.png', '.gif', '.bmp'}
    imwrite([1 2 2; 2 1 1], [1 0 0; 0 0.2 1], [file, format{1}]);
    [indices, map] = imread([file, format{1}]);
    same({indices, map(1:2, :)}, {uint8([0 1 1; 1 0 0]), [1 0 0; 0 0.2 1]}); % MATLAB
end
for format = {'.gif', '.tif'}
    imwrite(gray, [file, format{1}]);
    imwrite(255 - gray, [file, format{1}], 'WriteMode', 'append', 'DelayTime', 0.1);
    same({imread([file, format{1}], 2), numel(imfinfo([file, format{1}]))}, {255 - gray, 2}); % MATLAB
end
imwrite(gray > 100, [file, '.png']);
same(imread([file, '.png']), gray > 100);
imwrite([0 0.5 2], [file, '.png'], 'Alpha', [1 0 0.2]);
[levels, ~, alpha] = imread(file, 'png');
same([levels, alpha], uint8([0 128 255 255 0 51])); % MATLAB
imwrite(repmat(uint8(90), 8, 16), [file, '.jpg'], 'Quality', 100);
info = imfinfo([file, '.jpg']);
same({imread([file, '.jpg']), info.Width, info.Height, info.ColorType}, {repmat(uint8(90), 8, 16), 16, 8, 'grayscale'});

% Files that Octave wrote
same({imread('octave.png'), imread('octave.tif'), imread('octave.bmp')}, {colour, gray, colour});
[signal, rate] = audioread('octave.wav');
same({signal, rate}, {[0 0.5; -0.25 -1], 8000});
try, imread('main.m'); catch failure, disp(failure.message); end

audiowrite([file, '.wav'], [0 0.5 -0.25 -1], 22050, 'BitsPerSample', 24);
info = audioinfo([file, '.wav']);
same({audioread([file, '.wav'], [2 3]), info.SampleRate, info.TotalSamples, info.BitsPerSample}, {[0.5; -0.25], 22050, 4, 24}); % MATLAB
wavwrite(int16([1 2; 3 4; 5 6]), 100, file); % MATLAB
same({wavread(file, 2, 'native'), wavread(file, 'size')}, {int16([1 2; 3 4]), [3 2]}); % MATLAB
soundsc(signal);
[~, identifier] = lastwarn('');
sound(signal);
same({identifier, lastwarn}, {'fauve:sound', ''}); % MATLAB
delete([file, '.*']);
