function name = completed(name, known)
%COMPLETED  The one of the KNOWN names that the text NAME spells in any case, or else the first that starts with it.
%   If there is none, NAME stays.
given = name;
is_exact = false;
for k = coder.unroll(numel(known):-1:1)
    if ~is_exact && ~isempty(given) && is_option(given, known{k}(1:min(numel(given), end)))
        name = known{k};
        is_exact = numel(given) == numel(name);
    end
end
end
