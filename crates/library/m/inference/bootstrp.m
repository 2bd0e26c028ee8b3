function [statistics, samples] = bootstrp(count, f, varargin)
%BOOTSTRP  A row of the results of F for each of COUNT resamplings of the rows of the data; the rows drawn for each.
data = varargin;
for k = coder.unroll(1:numel(data))
    data{k} = choose(isrow(data{k}), data{k}(:), data{k});
end
samples = randi(size(data{1}, 1), size(data{1}, 1), count);
statistics = [];
for rows = samples
    drawn = data;
    for k = coder.unroll(1:numel(data))
        drawn{k} = take(data{k}, choose(isscalar(data{k}), 1, rows), 1);
    end
    statistics = [statistics; reshape(feval(f, drawn{:}), 1, [])];
end
end
