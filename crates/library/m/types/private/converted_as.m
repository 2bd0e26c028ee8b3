function y = converted_as(x, name, prototype)
%CONVERTED_AS  What cast gives, but wherever X is.
if nargin == 2
    y = __cast__(x, name);
elseif ~strcmp(name, 'like')
    __fault__('MATLAB:cast:invalidSyntax', 'The second of three arguments must be ''like''.');
elseif __iscomplex__(prototype) && ~isreal(prototype)
    y = complex(__cast__(x, class(prototype)));
else
    y = __cast__(x, class(prototype));
end
end
