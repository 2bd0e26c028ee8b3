function home()
%HOME  Scrolls the command window. A compiled program has none, so it does nothing.
end
