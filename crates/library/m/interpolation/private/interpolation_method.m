function method = interpolation_method(name)
%INTERPOLATION_METHOD  The method that NAME stands for: it may be abbreviated, and start with '*' or 'bi'.
if isempty(name)
    name = 'linear';
elseif name(1) == '*'
    name = name(2:end);
end
if has_option(name, 'bilinear', 'bicubic', 'v5cubic')
    name = name(3:end);
end
names = {'linear', 'nearest', 'next', 'pchip', 'previous', 'cubic', 'spline', 'makima'};
method = completed(name, names);
if ~has_option(method, names{:})
    __fault__('MATLAB:interp1:InvalidMethod', 'The method of interpolation is not known.');
end
end
