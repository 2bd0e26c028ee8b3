function y = splitapply(f, varargin)
%SPLITAPPLY  SPLITAPPLY(F, X1, ..., G) joins the results of F for the rows, or columns, that share a number in G.
group = varargin{end};
dim = choose(isrow(group) && ~isscalar(group), 2, 1);
y = of_group(f, 1, dim, varargin{:});
for g = 2:max(group(:))
    part = of_group(f, g, dim, varargin{:});
    if dim == 1
        y = [y; part];
    else
        y = [y, part];
    end
end
end

function y = of_group(f, g, dim, varargin)
members = find(varargin{end} == g);
parts = {};
for k = coder.unroll(1:numel(varargin) - 1)
    parts{k} = take(varargin{k}, members, dim);
end
y = f(parts{:});
end
