function r = converted(name, g)
%CONVERTED  Records the change of a GPU array's class.
r = elementwise(name(2:numel(name)), g);
end
