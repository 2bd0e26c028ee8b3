function tf = isstable(system)
%ISSTABLE  Whether every pole of a model decays.
tf = all(real(continuous_poles(system)) < 0, 'all');
end
