function z = j()
%J  The imaginary unit.
z = 1i;
end
