function s = strings(varargin)
%STRINGS  An array of strings with no characters. The size is N (square), [M N ...] or M, N, ...
    s = __strings__(__full__({''}, varargin{:}));
end
