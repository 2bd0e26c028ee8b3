root = tempname;
same([mkdir(root, 'a/b'), isfolder(root), isdir(root), isfile(root), strncmp(root, tempdir, 4)], [true true true false true]);
home_folder = cd(root);

% Text and binary files
fid = fopen('notes.txt', 'wt');
fprintf(fid, '%d,%g\n', [1 2.5; 3 4]');
fputs(fid, 'end');
fflush(fid);
[name, permission] = fopen(fid);
same({name, permission(1), fopen('all'), ferror(fid), fclose(fid)}, {'notes.txt', 'w', fid, '', 0});
fid = fopen('notes.txt');
same({fgetl(fid), ftell(fid), fgets(fid, 2), fscanf(fid, '%f'), fgetl(fid), feof(fid) == 1, fgetl(fid)}, {'1,2.5', 6, '3,', 4, 'end', true, -1});
frewind(fid);
same({fread(fid, [1 3], '*char'), fseek(fid, 1, 'eof'), fseek(fid, -1, 'eof'), fread(fid)}, {'1,2', -1, 0, 100});
fclose(fid);
fid = fopen('words.bin', 'w+', 'ieee-be');
same(fwrite(fid, [1 -2 300], 'int16'), 3);
frewind(fid);
same({fread(fid, 2, 'uint8=>uint8'), fread(fid, Inf, 'int16')}, {uint8([0; 1]), [-2; 300]});
fclose(fid);
fid = fopen('latin.txt', 'w', 'n', 'ISO-8859-1'); % MATLAB
same({fprintf(fid, '%s', char(233)), fclose('all'), fileread('latin.txt')}, {1, 0, char(233)}); % MATLAB
writelines({'a, "b"', '', 'c'}, 'lines.txt'); % MATLAB
same({readlines('lines.txt'), readlines('lines.txt', 'EmptyLineRule', 'skip')}, {["a, ""b"""; ""; "c"; ""], ["a, ""b"""; "c"]}); % MATLAB

% Folders
copyfile('notes.txt', 'a');
copyfile('a', 'copy');
movefile('copy/notes.txt', 'copy/b/moved.txt');
listing = dir('a');
same({listing.name; listing.isdir}, {'.', '..', 'b', 'notes.txt'; true, true, true, false});
same({listing(4).bytes, listing(4).folder, listing(4).date, abs(listing(4).datenum - now) < 0.01}, {13, fullfile(pwd, 'a'), datestr(listing(4).datenum, 0), true});
listing = dir('**/*e*.txt'); % MATLAB
same({listing.name}, {'lines.txt', 'notes.txt', 'notes.txt', 'moved.txt'}); % MATLAB
delete('*.txt');
same(unlink('words.bin'), 0);
same(ls, sprintf('a\ncopy\n')); % MATLAB
same([copyfile('absent', 'a'), copyfile('a', 'a/b'), rmdir('a'), isempty(dir('*.none'))], [false false false true]); % MATLAB

% textscan and its forerunners
[c, position] = textscan(sprintf('# note\nAda,36,1.5\n"B, o",,NA\n'), '%q %d8 %f32', 'Delimiter', ',', 'CommentStyle', '#', 'TreatAsEmpty', 'NA');
same([c{1}; class(c{2}); class(c{3})], {'Ada'; 'B, o'; 'int8'; 'single'}); % MATLAB
same({c{2}, c{3}, position}, {int8([36; 0]), single([1.5; NaN]), 29}); % MATLAB
same(textscan('L1 ab 12345 x; L2 cd 67890 y;', 'L%u %2c %2d%*f %[^;];'), {uint32([1; 2]), ['ab'; 'cd'], int32([12; 67]), {'x'; 'y'}}); % MATLAB
same(textscan(sprintf('1 2\n3 4 stop'), ''), {[1; 3], [2; 4]}); % MATLAB
same(textscan('a;;1;2', ['%s', repmat('%f', 1, numel(dir('a/b')))], 'Delimiter', ';', 'MultipleDelimsAsOne', true, 'CollectOutput', true), {{'a'}, [1 2]}); % MATLAB
fid = fopen('rows.txt', 'w+');
fprintf(fid, 'k square\r\n');
fprintf(fid, '%d %d\r\n', [1:2000; (1:2000) .^ 2]);
frewind(fid);
first = textscan(fid, '%f %f', 500, 'HeaderLines', 1);
rest = textscan(fid, '%f %f', 'CollectOutput', 1);
same({first{2}(end), rest{1}([1 end], :), feof(fid) == 1}, {250000, [501 251001; 2000 4e6], true}); % MATLAB
fclose(fid);
[k, squares] = textread('rows.txt', '%d %d', 2, 'headerlines', 1);
same([k, squares], [1 1; 2 4]);
same(strread('a b,c', '%s', 'delimiter', ','), {'a b'; 'c'}); % MATLAB
same(strread(sprintf('1,,3\n4,5,6'), '', 'delimiter', ','), [1 0 3; 4 5 6]); % MATLAB
try, k = textread('rows.txt', '%d'); catch failure, disp(failure.message); end

cd(home_folder);
same([rmdir(root, 's'), exist(root, 'dir') > 0], [true false]); % MATLAB
