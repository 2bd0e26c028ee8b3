file = [tempname, '.csv'];
M = [1 2.5 -3; 4e10 pi NaN];
writematrix(M, file); % MATLAB
writematrix([7 8], file, 'WriteMode', 'append'); % MATLAB
same(fileread(file), sprintf('1,2.5,-3\n40000000000,3.14159265358979,NaN\n7,8\n')); % MATLAB
same({readmatrix(file, 'Range', 'B1:C1'), csvread(file, 2, 0), dlmread(file, ',', [0 0 1 0])}, {[2.5 -3], [7 8], [1; 4e10]}); % MATLAB
csvwrite(file, [1 pi], 1, 1);
dlmwrite(file, [1 + 2i, 3], '-append', 'delimiter', ';', 'precision', '%.1f');
same(fileread(file), sprintf(',,\n,1,3.1416\n1.0+2.0i;3.0+0.0i\n')); % MATLAB
writecell({'a,b', 1; "c", true}, file, 'Delimiter', 'comma'); % MATLAB
same(readcell(file), {'a,b', 1; 'c', 1}); % MATLAB
try, M = dlmread(file); catch failure, disp(strrep(failure.message, file, 'FILE')); end
warning('off', 'MATLAB:xlswrite:NoCOMServer');
xlswrite(strrep(file, '.csv', '.xlsx'), [1 2]); % MATLAB
same(csvread(file), [1 2]); % MATLAB
writelines({'name,low,high', 'a,n/a,1', 'b,(2),3', ['c,', char(8722), '4,5'], 'd,6,7'}, file); % MATLAB
same(readmatrix(file), [NaN NaN 1; NaN NaN 3; NaN -4 5; NaN 6 7]); % MATLAB
disp(strrep(lastwarn, file, 'FILE'));
delete(file);

% As a spreadsheet saves it: a mark, a title, semicolons, decimal commas, quotes, blanks and CRLF
same(readmatrix('levels.csv', 'DecimalSeparator', ','), [NaN 1.5 2; NaN NaN -4000]); % MATLAB
same(readmatrix('samples.txt'), [0 1.5; 1 2.5]); % MATLAB
same(dlmread('samples.txt', '', 2, 1), [1.5; 2.5]);
[A, delimiter, height] = importdata('samples.txt');
same({A.data, A.colheaders, A.textdata{1}, delimiter, height}, {[0 1.5; 1 2.5], {'time', 'level'}, 'Run 7 of the day', ' ', 2}); % MATLAB
[numbers, texts, both] = xlsread('book.xlsx', 'Prices'); % MATLAB
same({numbers, texts, size(both)}, {[1.5; 20], {'item', 'price'; 'tea', ''; 'cake', ''}, [3 2]}); % MATLAB
same(readmatrix('book.xlsx', 'Sheet', 1, 'Range', 'B3'), 20); % MATLAB

% A workbook is also a ZIP archive
folder = tempname;
parts = unzip('book.xlsx', folder);
same(contains(fileread(parts{endsWith(parts, 'xl/workbook.xml')}), 'Prices'), true); % MATLAB
system(['gzip -c samples.txt >', folder, '/copy.txt.gz']);
same({gunzip([folder, '/copy.txt.gz']), fileread([folder, '/copy.txt'])}, {{[folder, '/copy.txt']}, fileread('samples.txt')}); % MATLAB
rmdir(folder, 's');
