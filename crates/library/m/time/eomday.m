function day = eomday(year, month)
%EOMDAY  The last day of a month.
day = day_number(year, month + 1, 1) - day_number(year, month, 1);
end
