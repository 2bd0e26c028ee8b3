function text = native2unicode(bytes, encoding)
%NATIVE2UNICODE  The text that bytes spell in 'UTF-8' (the default) or 'ISO-8859-1'.
if ischar(bytes) || (nargin > 1 && names_latin1(encoding))
    text = char(bytes);
else
    text = oriented_like(bytes, __service__('decode_utf8', 'pure', {'char(1,:)'}, uint8(bytes)));
end
end
