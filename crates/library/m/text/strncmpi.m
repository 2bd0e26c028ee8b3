function tf = strncmpi(a, b, n)
%STRNCMPI  As strcmp, of the first N characters and in any case.
%#keeps-strings
tf = strncmp(comparable(a, @lower), comparable(b, @lower), n);
end
