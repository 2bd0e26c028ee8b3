function code = key_code(key)
%KEY_CODE  A row of doubles that stands for a key of a Map or dictionary. Codes sort as their keys do.
if ischar(key)
    code = double(reshape(key, 1, []));
elseif isnan(key)
    code = [Inf, Inf];
elseif isinteger(key) && abs(key) > flintmax
    low = mod(key, 4096);
    code = [double(key - low), double(low)];
else
    code = double(key);
end
end
