function [name, is_complex] = parameter_class(declaration)
%PARAMETER_CLASS  The MATLAB class of a parameter of a CUDA or OpenCL kernel, or of what it points to.
words = regexp(declaration, '\w+', 'match');
has = @(word) any(strcmp(words, word));
is_complex = has('float2') || has('double2');
bits = 8 * has('char') + 16 * has('short') + 64 * has('long') + 8 * has('uchar') + 16 * has('ushort');
sized = regexp(declaration, '\<u?int(8|16|32|64)(?=_[tT]\>)', 'match', 'once');
if has('__local') || has('local')
    error('fauve:kernel:parameterType', 'Declare local memory inside the kernel, not as ''%s''.', strtrim(declaration));
elseif has('double') || has('double2')
    name = 'double';
elseif has('float') || has('float2')
    name = 'single';
elseif has('bool')
    name = 'logical';
elseif ~isempty(sized)
    name = sized;
elseif has('size_t') || has('ulong')
    name = 'uint64';
elseif has('unsigned') || has('uchar') || has('ushort') || has('uint')
    name = sprintf('uint%d', bits + 32 * (bits == 0));
elseif bits > 0 || has('int')
    name = sprintf('int%d', bits + 32 * (bits == 0));
else
    error('fauve:kernel:parameterType', 'The type of ''%s'' is not one of C''s own.', strtrim(declaration));
end
end
