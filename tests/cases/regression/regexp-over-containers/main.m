% regexp takes cells and strings, and orders its outputs by its options.
[parts, found, first] = regexp('a1b22', '\d+', 'split', 'match');
fprintf('%s %s %s\n', parts{2}, found{2}, mat2str(first));
each = regexpi({'Ab', 'cd'}, 'a(.)', 'tokens', 'once');
fprintf('%s %d\n', each{1}{1}, isempty(each{2}));
words = regexp("one two", "\w+", "match");
fprintf('%s %s\n', class(words), words(2));
pairs = regexp('x=1,y=2', '(?<key>\w)=(?<value>\d)', 'names');
fprintf('%d %s\n', numel(pairs), pairs(2).key);
disp(regexptranslate('escape', 'a.b[1]'));
