% What the toolbox promises beyond Jacket's programs. It compiles few graphs, since each takes about a second.
1;
function expect_error(words, run)
    try
        run();
    catch problem
        assert(~isempty(strfind(problem.message, words)), problem.message);
        return
    end
    error('no error with "%s"', words);
end

function x = step(x, k)
    x = sin(x) + 1 / k;
end

function imagesc(pixels)
    printf('drawn %s\n', mat2str(pixels));
end

% Recording compiles nothing, and knows sizes and their errors.
A = gdouble(magic(4));
B = (A(2:end, [1 3]) + [1 2])' * A(1:3, :);
assert(size(B), [2 4]);
assert(size(sum(B)), [1 4]);
assert(class(A), 'gdouble');
expect_error('incompatible sizes', @() A + ones(3));
expect_error('out of bounds', @() A(5, 1));
expect_error('positive integers', @() A(0));
expect_error('matrix multiplication', @() A * ones(3));
expect_error('not a cell', @() A + {1});
expect_error('not a struct', @() A + struct());
expect_error('sizes of the two sides', @() subsasgn(A, substruct('()', {':', 1}), 1:3));
expect_error('no gfor loop', @() gend);
expect_error('no GPU array of this session', @() double(garray({[0 1]})));
expect_error('no device 99', @() gselect(99));
gimage(gsingle([1 2]));
assert(ginfo().Runs, 0);

gfor k = 1:4
    column = A(:, k);
    expect_error('run together', @() double(column));
gend
expect_error('ended with it', @() column + 1);

% An error that only a run finds costs no other array.
root = sqrt(-A);
expect_error('complex', @() double(root));
assert(double(A), magic(4));
clear A B k column root
assert(ginfo().Arrays, 0);

% A long loop that never looks at its array.
before = ginfo();
[x, expected] = deal(gdouble(1:1000), 1:1000);
most = 0;
for k = 1:10000
    [x, expected] = deal(step(x, k), step(expected, k));
    if mod(k, 101) == 0
        now = ginfo();
        most = max(most, now.Arrays);
        assert(before.AvailableMemory - now.AvailableMemory < 1e6);
    end
end
assert(double(x), expected, 1e-12);
assert(most < 200 && ginfo().Forms - before.Forms <= 3);

% The twin of a function.
twin = fauve_compile('ema', {[1 2 3], 0.5});
assert(exist('ema_mex'), 3);
assert(twin(1:9, 0.25), ema(1:9, 0.25));
expect_error('''x'' must be double(1,:)', @() ema_mex([1; 2], 0.5));
expect_error('no file absent.m', @() fauve_compile('absent', {1}));
disp('checked');
