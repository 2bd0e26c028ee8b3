function [x, removed] = rmmissing(x, varargin)
%RMMISSING  A vector without its missing elements, or a matrix without the rows (or with DIM 2, columns) that have one.
%   'MinNumMissing' asks for more than one.
[x, removed] = without_marked(x, ismissing(x), option_value('minnummissing', 1, varargin{:}), varargin{:});
end
