function tf = matches_at(text, pattern, at)
%MATCHES_AT  Whether PATTERN stands in TEXT from position AT on.
%#unchecked
tf = at >= 1 && at + numel(pattern) - 1 <= numel(text);
k = 1;
while tf && k <= numel(pattern)
    tf = text(at + k - 1) == pattern(k);
    k = k + 1;
end
end
