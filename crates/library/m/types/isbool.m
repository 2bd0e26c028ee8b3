function tf = isbool(x)
%ISBOOL  Whether X is an array of truth values; Octave's name for islogical.
%#keeps-strings
tf = isa(x, 'logical');
end
