function results = graphics(count, type, varargin)
%GRAPHICS  Hands the name and the arguments of a graphics function to the recorder, which reads them. Gives a cell
%   with its result, of the TYPE that __service__ understands, or an empty cell if COUNT is 0.
__gives_handles__();
results = {};
if ~__provided__('figures')
    __service__('graphics_absent', 'write', {});
    if count > 0
        results = {stand_in(type)};
    end
elseif count > 0
    results = {__service__('graphics_query', 'write', {type}, type, varargin{:})};
else
    __service__('graphics', 'write', {}, varargin{:});
end
end

function value = stand_in(type)
% What exported C gives for a result of this type.
switch type(1:find(type == ')', 1))
    case {'double(1,2)', 'double(1,:)', 'double(1,4)'}
        value = [0 1 0 1];
        value = value(1:4 - 2 * strcmp(type, 'double(1,2)'));
    case {'double(1,3)', 'double(:,3)'}
        value = [0 0 0];
    case 'char(1,:)'
        value = '';
    case {'logical(1,1)', 'logical(:,:)'}
        value = false;
    case 'uint8(:,:,3)'
        value = zeros(1, 1, 3, 'uint8');
    otherwise
        value = 1;
end
end
