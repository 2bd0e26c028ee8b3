function y = squeeze(x)
%SQUEEZE  Drops the extents of one from an array of more than two dimensions.
%#keeps-strings
if ndims(x) == 2
    y = x;
    return;
end
% Extents that may be one are candidates; those that turn out to be are bubbled to the end.
sizes = {};
for k = coder.unroll(1:__rank__(x))
    if ~surely(size(x, k) == 1)
        sizes{end + 1} = size(x, k);
    end
end
for pass = coder.unroll(2:numel(sizes))
    for k = coder.unroll(2:numel(sizes))
        if sizes{k - 1} == 1
            sizes{k - 1} = sizes{k};
            sizes{k} = 1;
        end
    end
end
y = reshape(x, sizes{:}, 1, 1);
end
