function value = getfield(value, varargin)
%GETFIELD  S.(NAME), for one or more nested names. A cell among them holds subscripts.
for k = 1:numel(varargin)
    if iscell(varargin{k})
        value = value(varargin{k}{:});
    else
        value = value.(varargin{k});
    end
end
end
