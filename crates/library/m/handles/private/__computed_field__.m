function __computed_field__(word)
%__COMPUTED_FIELD__  Checks that a computed word of a text for eval is one name.
if ~isvarname(word)
    __fault__('fauve:unsupported', 'fauve cannot compile `eval` of this text: a computed part of a name must leave it one name.');
end
end
