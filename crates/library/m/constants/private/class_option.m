function name = class_option(name, option, prototype)
%CLASS_OPTION  The class that a name or 'like', P asks for; NAME if there is neither.
if nargin == 3
    name = class(prototype);
elseif nargin == 2
    name = option;
end
end
