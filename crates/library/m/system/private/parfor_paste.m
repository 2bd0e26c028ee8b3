function whole = parfor_paste(part, first, axis, count, whole)
% Undoes parfor_slice. WHOLE is missing if the loop is the first to assign the variable.
%#keeps-strings
if count == 1
    sizes = {numel(part)};
else
    [sizes{1:count}] = size(part);
end
at = cell(1, count);
for k = coder.unroll(1:count)
    at{k} = 1:sizes{k};
end
at{axis} = first:first + sizes{axis} - 1;
if nargin < 5 || sizes{axis} > 0
    whole(at{:}) = part;
end
end
