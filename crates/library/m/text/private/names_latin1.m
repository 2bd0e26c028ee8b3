function tf = names_latin1(encoding)
%NAMES_LATIN1  Whether an encoding is Latin-1 or its subset ASCII. It fails unless it is one of those, or UTF-8.
tf = has_option(lower(encoding), 'iso-8859-1', 'latin1', 'us-ascii', 'ascii');
if ~tf && ~has_option(lower(encoding), '', 'utf-8', 'utf8', 'system')
    __fault__('fauve:encoding', 'The encoding must be UTF-8 or ISO-8859-1.');
end
end
