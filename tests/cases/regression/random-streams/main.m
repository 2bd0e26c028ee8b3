% rand follows MATLAB's default stream, and rng repeats it.
fprintf('%.4f\n', rand, rand(1, 2));
saved = rng;
first = randn(2, 3);
rng(saved);
disp(isequal(first, randn(2, 3)));
rng(42);
fprintf('%.4f\n', rand);
rng default
disp(mat2str(randi(10, 1, 5)));
rng(0);
disp(mat2str(randperm(6)));
disp(class(rand(2, 'single')));
disp(mat2str(sort(randperm(4, 4))));
