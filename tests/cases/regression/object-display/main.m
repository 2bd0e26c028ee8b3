% An object shows its public properties, unless its class has a display method.
format compact
p = Part(3)
q = Labelled()
try, error('a:b', 'x'); catch e, disp(e); end
