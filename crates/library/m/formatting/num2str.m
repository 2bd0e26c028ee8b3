function text = num2str(x, varargin)
%NUM2STR  Numbers as text. NUM2STR(X, DIGITS) and NUM2STR(X, FORMAT) choose how each is written.
if ischar(x)
    text = x;
elseif nargin == 1 && __format__('%d', x)
    text = sprintf('%d', x);
elseif surely(size(x, 1) == 1) && surely(~isempty(x))
    text = __service__('num2str', 'pure', {'char(1,:)'}, x, varargin{:});
else
    text = __service__('num2str', 'pure', {'char(:,:)'}, x, varargin{:});
end
end
