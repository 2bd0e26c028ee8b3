function days = now
%NOW  The local time as a serial day number.
days = datenum(clock);
end
