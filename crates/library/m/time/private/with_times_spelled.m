function values = with_times_spelled(varargin)
%WITH_TIMES_SPELLED  The arguments as a cell, with each datetime or duration as its text.
values = varargin;
for k = 1:numel(varargin)
    if isa(varargin{k}, 'datetime') || isa(varargin{k}, 'duration')
        values{k} = char(varargin{k});
    end
end
end
