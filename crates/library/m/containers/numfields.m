function n = numfields(s)
%NUMFIELDS  How many fields a struct has (Octave).
n = numel(fieldnames(s));
end
