function names = genvarname(texts, taken)
%GENVARNAME  Names of variables from text, numbered where they repeat or are TAKEN. Superseded by makeValidName.
if nargin < 2
    taken = {};
end
names = numbered_apart(matlab.lang.makeValidName(texts), taken, '');
end
