function r = elementwise(name, varargin)
%ELEMENTWISE  Records a function whose operands are expanded to one size.
nodes = operands(varargin);
r = garray(fauve_engine('call', name, 'map', nodes{:}));
end
