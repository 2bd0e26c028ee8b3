function main
% Variables that functions reach through globals and through their callers.
global mass calls mesh
mass = 2;
fprintf('%g %d\n', energy(3), isempty(calls));
[mesh.x, mesh.y] = deal(1, 2);
[mesh.x, mesh.y] = deal(mesh.y, mesh.x);
fprintf('%g %g\n', mesh.x, mesh.y);

table.names = {};
column = find([0 0 mass], 1);
[table.names{1, column}, table.sizes{1, column}] = deal('c', 4);
fprintf('%d %s %d\n', numel(table.names), table.names{3}, table.sizes{3});

fprintf('%g %g\n', descend(2, 'step', 10), descend(0));

% Reals among complex numbers stay real when they are infinite.
z = sqrt(-mass) * [0 0] + [Inf 2];
fprintf('%d %g %g %g %g\n', isreal(z .* z), 1 ./ (z .* z), z / (mass - 2));

fprintf('%s %s\n', caller_name(), strjoin(fields(mesh)', ','));
parpool(2);
matlabpool open
pool = gcp('nocreate');
fprintf('%d\n', pool.NumWorkers == matlabpool('size'));
delete(pool);

fprintf('%g %g %s %s\n', sort([1 mass], "descend"), sort(["a" "b"], "descend"));
end

function name = caller_name
stack = dbstack(1);
name = stack(1).name;
end

function e = energy(v)
global mass calls
calls = calls + 1;
e = mass * v^2 / 2;
end

function total = descend(depth, varargin)
step = 1;
take_options(varargin{:});
total = twice_of('step') + depth;
if depth > 0
    total = descend(depth - 1) + total + step;
end
end

function take_options(varargin)
for k = 1:2:nargin
    assignin('caller', varargin{k}, varargin{k + 1});
end
end

function y = twice_of(name)
y = evalin('caller', ['2 * ' name]);
end
