function tf = surely(condition)
%SURELY  Whether CONDITION is known to hold when the program is compiled. It picks a leaner way to the same result.
tf = __isconstant__(condition) && condition;
end
