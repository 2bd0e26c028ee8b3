function a = plus(a, b)
a.cents = a.cents + b.cents;
end
