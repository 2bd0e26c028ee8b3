function state = pause(varargin)
%PAUSE  Waits for a number of seconds, or with no argument for a line of input. Takes 'off', 'on' and 'query'.
persistent is_off
was_off = ~isempty(is_off) && is_off;
if nargin > 0 && ischar(varargin{1})
    is_off = strcmp(varargin{1}, 'off') || (was_off && ~strcmp(varargin{1}, 'on'));
    if nargout > 0
        state = choose(was_off, 'off', 'on');
    end
elseif ~was_off
    drawnow();
    __service__('pause', 'clock', {}, varargin{:});
end
end
