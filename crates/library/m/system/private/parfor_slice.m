function part = parfor_slice(whole, first, last, axis, count)
% What a worker gets of an array that has COUNT subscripts: FIRST to LAST along AXIS, as far as the array goes.
%#keeps-strings
if size(whole, 1) == 0 && size(whole, 2) == 0
    % Only a 0-by-0 array takes its other extents from what is assigned to it.
    part = whole;
elseif count == 1
    part = reshape(whole(first:min(last, numel(whole))), 1, []);
else
    [sizes{1:count}] = size(whole);
    at = cell(1, count);
    for k = coder.unroll(1:count)
        at{k} = ':';
    end
    at{axis} = first:min(last, sizes{axis});
    part = whole(at{:});
end
end
