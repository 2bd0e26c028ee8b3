function display(g)
%DISPLAY  Computes a GPU array, and shows it as the host would.
name = inputname(1);
if isempty(name)
    name = 'ans';
end
show(name, gather(g));
end

function show(varargin)
eval([varargin{1}, ' = varargin{2}']);
end
