function p = pole(system)
%POLE  The poles of a model.
if isa(system, 'ss')
    p = eig(system.A);
else
    [~, p] = zpkdata(system, 'v');
end
end
