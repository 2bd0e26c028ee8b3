function previous = warning(first, varargin)
%WARNING  Prints a warning to standard error; the arguments are those of error.
%   WARNING('off', IDENTIFIER), 'on' and 'query' control one warning, or 'all'. They return the previous
%   state as a struct, which WARNING(STATE) restores.
if nargin == 0
    previous = set_state('query');
elseif isstruct(first)
    for k = 1:numel(first)
        set_state(first(k).state, first(k).identifier);
    end
elseif strcmp(first, 'on') || strcmp(first, 'off') || strcmp(first, 'query')
    state = set_state(first, varargin{:});
    if nargout > 0
        previous = state;
    end
else
    __service__('warning', 'write', {}, first, varargin{:});
end
end

function previous = set_state(state, identifier)
if nargin < 2
    identifier = 'all';
end
previous = struct('identifier', identifier, 'state', 'off');
if __service__('warning_state', 'write', {'logical'}, state, identifier)
    previous.state = 'on';
end
end
