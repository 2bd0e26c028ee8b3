function value = parameter(k, value, varargin)
%PARAMETER  The Kth of the further arguments, or the default VALUE if it is missing or text.
if k <= numel(varargin) && ~ischar(varargin{k})
    value = varargin{k};
end
end
