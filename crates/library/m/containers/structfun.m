function varargout = structfun(f, s, varargin)
%STRUCTFUN  Calls F on each field of a scalar struct, and gathers its scalar results in a column.
%   With 'UniformOutput', false the results are structs with the same fields.
[varargout{1:nargout}] = each_element(f, true, struct2cell(s), varargin{:});
for k = 1:numel(varargout)
    if iscell(varargout{k})
        varargout{k} = cell2struct(varargout{k}, fieldnames(s), 1);
    end
end
end
