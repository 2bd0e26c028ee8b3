function value = argument(k, value, varargin)
%ARGUMENT  The Kth of the further arguments; VALUE if there are fewer, or it is empty.
if k <= numel(varargin) && ~isempty(varargin{k})
    value = varargin{k};
end
end
