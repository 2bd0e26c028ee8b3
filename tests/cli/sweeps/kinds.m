function kinds
% Every kind of variable that a parfor may have. It prints the same however it is spread.
global bonus
bonus = 5;
disp('serial');
n = 9; A = reshape(1:3 * n, 3, n); names = {'a', 'bb', 'ccc'}; p.k = 2; f = @(x) p.k * x;
account = Account(); account.rate = 3; account.owner = account;
y = zeros(1, n); C = cell(1, n); kept = 7 * ones(2, n);
total = 0; best = -Inf; list = []; text = ''; M = eye(2); small = int8(100); counts = zeros(1, 3);
format long
parfor i = 1:n
    t = A(:, i)' * [1; 2; 3];
    y(i) = t + account.owner.rate;
    C{i} = names{mod(i, 3) + 1};
    S(i).v = f(i) + with_bonus();
    if i > 4
        S(i).extra = 1:i;
        kept(1, i) = -i;
    end
    grown(i + 1, 1:2) = single([i, -i]);
    total = total + t;
    best = max(best, mod(t, 17));
    counts = counts + (mod(i, 3) == 0:2);
    if mod(i, 2)
        list = [list, i];
    end
    text = [sprintf('%d', i), text];
    M = [1 i; 0 2] * M;
    small = small + int8(10 - 20 * (i > 5));
    if i == 3
        disp(pi);
    end
    fprintf('%d ', i);
end
fprintf('\n%s\n', mat2str([y, total, best, counts, list, double(small), M(:)', kept(:)']));
fprintf('%s ', C{:}, text, class(grown), mat2str(grown), mat2str([S.v]), mat2str([S.extra]));

rng(7);
parfor k = 4:-1:1
    drawn(k, :) = [rand, randn, nested(k)];
end
parfor k = int32(1):int32(2)
    rng(0);
    seeded(k) = rand;
end
fprintf('\n%d %.4f %.4f\n', numel(unique(drawn)), seeded);
fprintf('%.15g ', drawn, rand);
try
    parfor k = 1:n
        if k == 6
            error('my:own', 'bad %d', k);
        end
        y(k) = 0;
    end
catch problem
    fprintf('\n%s %s %d\n', problem.identifier, problem.message, y(1));
end
try
    parfor k = 1:n
        y(k) = A(1, k + 1);
    end
catch problem
    disp(problem.message);
end
end

function value = with_bonus()
global bonus
value = bonus;
end

function total = nested(n)
total = 0;
parfor j = 1:n
    total = total + sum(rand(1, 2));
end
end
