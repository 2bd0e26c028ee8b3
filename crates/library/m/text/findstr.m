function starts = findstr(a, b)
%FINDSTR  The positions at which the shorter text starts in the longer. Superseded by strfind.
if numel(a) < numel(b)
    starts = strfind(b, a);
else
    starts = strfind(a, b);
end
end
