function [labels, error, posterior] = classify(sample, training, group, kind)
%CLASSIFY  The GROUP of the TRAINING rows that each row of SAMPLE belongs to, by 'linear' (the default), 'quadratic',
%   'diaglinear' or 'diagquadratic' discriminants; the error on the training rows; and each group's probability.
%#preallocated
if nargin < 4
    kind = 'linear';
elseif ~has_option(kind, 'linear', 'quadratic', 'diaglinear', 'diagquadratic')
    __fault__('fauve:classify:kind', 'This kind of discriminant is not supported.');
end
[index, ~, levels] = grp2idx(group);
members = double(index == 1:numel(levels));
centres = (members' * training) ./ sum(members, 1).';
offsets = training - centres(index, :);
scores = zeros(size(sample, 1) + numel(index), numel(levels));
for k = 1:numel(levels)
    if has_option(kind, 'linear', 'diaglinear')
        C = offsets' * offsets / (numel(index) - numel(levels));
    else
        C = cov(training(index == k, :));
    end
    R = chol(C .* (eye(size(C)) | has_option(kind, 'linear', 'quadratic')));
    scores(:, k) = -sumsq(([sample; training] - centres(k, :)) / R, 2) / 2 - sum(reallog(diagonal(R)), 1);
end
[best, chosen] = max(scores, [], 2);
m = size(sample, 1);
labels = levels(chosen(1:m, 1), 1);
error = mean(((chosen(m + 1:end, 1) ~= index).' * members) ./ sum(members, 1), 2);
posterior = exp(scores(1:m, :) - best(1:m, 1));
posterior = posterior ./ sum(posterior, 2);
end
