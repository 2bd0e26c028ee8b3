function c = cell(varargin)
%CELL  A cell array of empty matrices. The size is N (square), [M N ...] or M, N, ...
    if nargin == 0, c = {}; else, c = __full__({[]}, varargin{:}); end
end
