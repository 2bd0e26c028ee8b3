function z = i()
%I  The imaginary unit.
z = 1i;
end
