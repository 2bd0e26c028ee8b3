function limit = limit_at(limit, varargin)
%LIMIT_AT  A limit of integration: a number, or a function of the outer variables.
if ~isnumeric(limit)
    limit = limit(varargin{:});
end
limit = limit(1);
end
