function options = with_options(known, varargin)
%WITH_OPTIONS  A struct with the KNOWN fields, set from any structs and then the names and values among the arguments.
%   A known name may be abbreviated, and in any case.
options = struct();
for j = coder.unroll(1:numel(known))
    options.(known{j}) = [];
end
bases = leading_values(varargin{:});
for k = coder.unroll(1:numel(bases))
    if isstruct(bases{k})
        names = fieldnames(bases{k});
        for j = coder.unroll(1:numel(names))
            options.(names{j}) = setting(bases{k}, names{j}, setting(options, names{j}, []));
        end
    end
end
for k = coder.unroll(numel(bases) + 1:2:numel(varargin) - 1)
    options.(completed(varargin{k}, known)) = varargin{k + 1};
end
end
