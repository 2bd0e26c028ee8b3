function bytes = unicode2native(text, encoding)
%UNICODE2NATIVE  The bytes of text in 'UTF-8' (the default) or 'ISO-8859-1'.
if nargin > 1 && names_latin1(encoding)
    bytes = uint8(where(text < 256, double(text), 26));
else
    bytes = oriented_like(text, __service__('encode_utf8', 'pure', {'uint8(1,:)'}, text));
end
end
