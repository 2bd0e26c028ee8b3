% Reading an input that was left out is its own error, even where a function has its name.
sum_of = @(a, b) a + b;
attempts = {@() shifted(1), @() loosened(1), @() sum_of(1), @() mean(), @() sometimes(), @() gpuArray.none(2), ...
    @() parallel.gpu.none};
for k = 1:numel(attempts)
    try
        attempts{k}();
    catch failure
        fprintf('%s %s\n', failure.identifier, failure.message);
    end
end
fprintf('%g %g\n', loosened(1, 2), with_default(1));

function y = shifted(x, offset)
y = x + offset;
end

function y = loosened(x, eps)
y = x + eps;
end

function y = sometimes(x)
if rand > 2
    x = 1;
end
y = x;
end

function y = with_default(x, gamma)
try
    gamma;
catch
    gamma = 4;
end
y = x + gamma;
end
