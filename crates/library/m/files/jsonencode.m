function text = jsonencode(value, varargin)
%JSONENCODE  A value as JSON text. Takes 'PrettyPrint' and 'ConvertInfAndNaN'.
%#keeps-strings
if isa(value, 'containers.Map')
    value = cell2struct(reshape(values(value), [], 1), cellfun(@num2str, keys(value), 'UniformOutput', false), 1);
elseif isa(value, 'table')
    value = table2struct(value);
end
text = __service__('jsonencode', 'pure', {'char(1,:)'}, value, varargin{:});
end
