% A statement with no semicolon shows each class in its own layout.
format compact
t = true
k = int16([1 -20])
s = struct('name', 'bolt', 'size', [1 2])
c = {1, 'two'}
w = "word"
f = @(x) x + 1;
disp(class(f))
format long
x = pi
