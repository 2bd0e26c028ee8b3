root = tempname;
mkdir(root);
home_folder = cd(root);

% A result that is computed once, and then comes from its file
for turn = 1:2
    if exist('cache.mat', 'file')
        load cache
    else
        level = int16([1 2; 3 4]);
        mask = sparse([true false]);
        save cache level mask
    end
    same({level, issparse(mask), full(mask)}, {int16([1 2; 3 4]), true, [true false]});
    clear level mask
end

% Patterns, appending, and what a file holds
[a1, a2, b] = deal(1, {'two', complex(2, 0)}, struct('c', {3, single(4i)}));
save('parts.mat', 'a*');
save('parts.mat', 'b', '-append');
listing = whos('-file', 'parts.mat');
same({listing.name; listing.class; listing.size}, {'a1', 'a2', 'b'; 'double', 'cell', 'struct'; [1 1], [1 2], [1 2]});
same(who('a*'), {'a1'; 'a2'});
same(load('parts.mat', 'a2', 'b'), struct('a2', {{'two', 2}}, 'b', b));
names = {'a1', 'b'};
for k = 1:2
    save(sprintf('step%d', k), names{1:k}, '-v6');
    same(fieldnames(load(sprintf('step%d.mat', k))), names(1:k)');
end
try, save('parts.mat', 'absent'); catch failure, disp(failure.message); end

% Tables of numbers
x = [1 -2.5; 1e-100 Inf];
save('2 columns.txt', 'x', '-ascii');
save('2 columns.txt', 'x', '-ascii', '-append', '-double');
fprintf('%s', fileread('2 columns.txt'));
load('2 columns.txt');
same(X2_columns, [x; x]);

% The whole workspace, with what no file holds
same(everything(), struct('f', [], 'label', 'text', 'n', 2)); % MATLAB
cd(home_folder);
rmdir(root, 's');

function saved = everything()
[f, label, n] = deal(@sin, "text", 2);
warning('off', 'fauve:save:class');
save
saved = load('matlab');
end
