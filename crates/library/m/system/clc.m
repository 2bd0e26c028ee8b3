function clc()
%CLC  Clears the command window. A compiled program has none, so it does nothing.
end
