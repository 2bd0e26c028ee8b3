% All of this is from MATLAB's documented definitions, as Octave has no tables.
name = {'tea'; 'cake'; 'jam'};
T = table(name, [1.5; 20; 3]);
T.Properties.VariableNames{2} = 'price';
T.stock = [10; 0; 4];
same({size(T), height(T), width(T), istable(T), T.Properties.VariableNames}, {[3 3], 3, 3, true, {'name', 'price', 'stock'}});
same({T.price(end), T.name{1}, T{2:3, {'price', 'stock'}}, T{end, end}}, {3, 'tea', [20 0; 3 4], 4});
T.price(1) = 7;
T{1, 'price'} = T.price(1) - 5;
T(end + 1, :) = {'egg', 0.5, 12};
T(2, :) = [];
sorted = sortrows(T(T.stock > 0, :), 'price', 'descend');
disp(sorted);
file = [tempname, '.csv'];
writetable(addvars(removevars(head(sorted, 2), 'stock'), [1; 2], 'Before', 'price', 'NewVariableNames', 'rank'), file);
same(fileread(file), sprintf('name,rank,price\njam,1,3\ntea,2,2\n'));
U = renamevars(readtable(file), 'rank', 'place');
delete(file);
same(table2struct(tail([U; U], 1)), struct('name', 'tea', 'place', 2, 'price', 2));
V = [array2table([1 2; 3 4], 'VariableNames', {'a', 'b'}, 'RowNames', {'r', 's'}), struct2table(struct('c', {5; 6}))];
same({table2array(V('s', :)), table2cell(cell2table({1, 'x'}))}, {[3 4 6], {1, 'x'}});
try, V.d = 1; catch failure, disp(failure.message); end
try, disp(V.e); catch failure, disp(failure.message); end
