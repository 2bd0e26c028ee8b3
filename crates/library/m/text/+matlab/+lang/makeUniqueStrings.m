function [names, changed] = makeUniqueStrings(texts, taken)
%MAKEUNIQUESTRINGS  Adds _1, _2 and so on to the texts that repeat an earlier one, or one of those TAKEN.
%#keeps-strings
if nargin < 2
    taken = {};
end
names = numbered_apart(texts, taken, '_');
changed = ~strcmp(names, texts);
end
