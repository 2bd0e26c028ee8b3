function tf = strcmpi(a, b)
%STRCMPI  As strcmp, but in any case.
%#keeps-strings
tf = strcmp(comparable(a, @lower), comparable(b, @lower));
end
