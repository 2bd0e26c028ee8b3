function type = served_type(shape, varargin)
%SERVED_TYPE  The type of a numerical service's result: of this SHAPE, and single or complex if an operand is.
type = [class(zero_of(varargin{:})), shape];
is_complex = false;
for k = 1:numel(varargin)
    is_complex = is_complex || __iscomplex__(varargin{k});
end
if is_complex
    type = ['complex ', type];
end
end
