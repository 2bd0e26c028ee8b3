function w = rectwin(n)
%RECTWIN  A column of N ones.
w = tapered(@(~) 1, n);
end
