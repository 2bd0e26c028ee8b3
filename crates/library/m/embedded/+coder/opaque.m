function x = opaque(type, initial, varargin)
%OPAQUE  A variable of one of C's arithmetic types, which starts as the number in a text, or as 0.
names = {'double', 'float', 'int', 'unsigned int', 'unsigned', 'short', 'char', 'unsigned char', 'size_t', 'bool', ...
    'int8_t', 'int16_t', 'int32_t', 'int64_t', 'uint8_t', 'uint16_t', 'uint32_t', 'uint64_t'};
classes = {'double', 'single', 'int32', 'uint32', 'uint32', 'int16', 'int8', 'uint8', 'uint64', 'logical', ...
    'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', 'uint32', 'uint64'};
for k = coder.unroll(1:numel(names))
    if strcmp(type, names{k})
        x = __cast__(0, classes{k});
        if nargin > 1
            x = __cast__(eval(initial), classes{k});
        end
        return
    end
end
__fault__('fauve:unsupported', 'fauve cannot hold a value of this C type. Keep it in C, behind functions that take numbers.');
end
