import tools.*
fprintf('imported %d\n', twice(4));

first = Node(1);
first.Next = Node(2);
twin = copy(first);
twin.Next.Data = 5;
fprintf('copied %d %d\n', first.Next.Data, twin.Next.Data);
listener = addlistener(first, 'Changed', @(source, data) fprintf('%s to %d\n', data.EventName, source.Data));
first.change(3);
twin.change(4);
delete(listener);
first.change(6);
delete(first);
fprintf('valid %d %d\n', isvalid(first), isvalid(twin));

total = money(150) + money(75);
fields = struct(total);
fprintf('%s %d\n', class(total), fields.cents);

[members, names] = enumeration('Level');
fprintf('%s %d %d %d %d\n', names{2}, members(1) < Level.High, Level.High + 100, isenum(members), isenum(1));

try
    throw(addCause(MException('a:outer', 'outer'), MException('a:inner', 'inner')));
catch problem
    fprintf('caused by %s\n', problem.cause{1}.identifier);
end

joined = [containers.Map({'a', 'b'}, [1 2]); containers.Map('b', 3)];
fprintf('joined %d %d\n', joined.Count, joined('b'));

for k = 1:3
    eval([sprintf('v%02d', k) ' = ' num2str(k) ' * 10;']);
end
fprintf('evaluated %d\n', v01 + v03);

cube = zeros(2, 2, 2);
page = repmat({':'}, 1, 3 + (rand > 2));
page{3} = 2;
cube(page{:}) = [1 2; 3 4];
fprintf('assigned %d\n', sum(cube(:, :, 2), 'all'));
