function tf = issortedrows(x, varargin)
%ISSORTEDROWS  Whether the rows are in the order that sortrows, with the same arguments, puts them in.
tf = isequaln(x, sortrows(x, varargin{:}));
end
