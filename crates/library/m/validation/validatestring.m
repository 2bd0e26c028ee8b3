function match = validatestring(text, choices, varargin)
%VALIDATESTRING  The choice that TEXT begins, in any case. Of several it is the one that begins all the others.
%#keeps-strings
texts = cellstr(choices);
hits = find(reshape(startsWith(texts, text, 'IgnoreCase', true), [], 1));
if isempty(hits) || strlength(text) == 0
    error(validation_identifier('unrecognizedStringChoice', varargin{:}), ...
        'Expected input to match one of these values:\n\n''%s''\n\nThe input, ''%s'', did not match any of them.', ...
        strjoin(texts, ''', '''), char(text));
end
[~, shortest] = min(strlength(texts(hits)), [], 'all');
match = texts{hits(shortest(1))};
if ~all(startsWith(texts(hits), match, 'IgnoreCase', true), 'all')
    error(validation_identifier('ambiguousStringChoice', varargin{:}), ...
        'The input, ''%s'', matches more than one choice.', char(text));
end
if isstring(choices)
    match = string(match);
end
end
