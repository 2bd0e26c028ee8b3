function guess = bvpinit(x, y, parameters)
%BVPINIT  A first guess for bvp4c on the mesh X: a constant Y or a function of x, and any unknown PARAMETERS.
y = fcnchk(y);
guess = struct('x', reshape(x, 1, []), 'y', []);
for point = guess.x
    guess.y = [guess.y, reshape(value_at(y, point), [], 1)];
end
if nargin > 2 && ~isempty(parameters)
    guess.parameters = parameters;
end
end

function y = value_at(y, point)
if ~isnumeric(y)
    y = y(point);
end
end
