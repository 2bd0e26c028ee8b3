function all = listeners(added)
%LISTENERS  Every listener that has been made, after adding one.
persistent known
if isempty(known)
    known = cell(1, 0);
end
if nargin > 0
    known{end + 1} = added;
end
all = known;
end
