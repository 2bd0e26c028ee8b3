function text = cstrcat(varargin)
%CSTRCAT  Joins texts end to end, and keeps all white space (Octave).
text = ['', varargin{:}];
end
