function y = where_valid(f, is_valid, varargin)
%WHERE_VALID  F of each set of elements, in double precision; NaN where one is NaN or IS_VALID of them is false.
y = __map__(@(varargin) guarded(f, is_valid, varargin{:}), varargin{:});
y = __cast__(y, class(as_float(zero_of(varargin{:}))));
end

function y = guarded(f, is_valid, varargin)
values = {};
y = 0;
for k = 1:numel(varargin)
    values{k} = double(varargin{k});
    y = choose(isnan(values{k}), NaN, y);
end
if y == 0 && is_valid(values{:})
    y = f(values{:});
else
    y = NaN;
end
end
