function s = string(x)
%STRING  A string for each row of characters, each cell, or each number or truth value.
%#preallocated
%#keeps-strings
if nargin == 0
    s = __strings__({''});
elseif isstring(x)
    s = x;
elseif ischar(x)
    s = __strings__(text_cells(x));
else
    texts = __full__({''}, size(x));
    for k = 1:numel(x)
        if iscell(x)
            texts{k} = spelled(x{k});
        else
            texts{k} = spelled(x(k));
        end
    end
    s = __strings__(texts);
end
end

function text = spelled(x)
if is_one_text(x) || isobject(x)
    text = char(x);
elseif ~is_primitive(x) || ~isscalar(x)
    __fault__('MATLAB:string:MustBeConvertible', 'The value cannot be converted to a string.');
elseif islogical(x)
    text = choose(x, 'true', 'false');
else
    text = num2str(x(1));
end
end
