function m = money(cents)
m.cents = cents;
m = class(m, 'money');
end
