function [tf, prominence] = islocalmin(x, varargin)
%ISLOCALMIN  Which elements are troughs. Takes the arguments of islocalmax.
[tf, prominence] = islocalmax(-double(x), varargin{:});
end
