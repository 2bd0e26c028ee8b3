function tf = is_function_handle(x)
%IS_FUNCTION_HANDLE  Whether X is a function handle (Octave).
%#keeps-strings
tf = isa(x, 'function_handle');
end
