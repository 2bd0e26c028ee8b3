function y = randsample(population, k, replaces, weights)
%RANDSAMPLE  K random elements of a vector, or of 1 to N. With REPLACES they may repeat, and may have WEIGHTS.
n = choose(isscalar(population) && isnumeric(population), population(1), numel(population));
if nargin > 3 && ~isempty(weights)
    if ~replaces
        __fault__('stats:randsample:NoWeighting', 'Weights need sampling with replacement.');
    end
    index = weighted_choices(weights, k);
elseif nargin > 2 && replaces
    index = randi(n, k, 1);
elseif 4 * k > n && k <= n
    index = take(randperm(n), 1:k, 2).';
else
    index = randperm(n, k).';
end
if isscalar(population) && isnumeric(population)
    y = index;
else
    y = population(index);
end
end
