function y = realmax(varargin)
%REALMAX  The largest finite double, or single with REALMAX('single').
if strcmp(class_option('double', varargin{:}), 'single')
    y = single(3.4028234663852886e+38);
else
    y = 1.7976931348623157e+308;
end
end
