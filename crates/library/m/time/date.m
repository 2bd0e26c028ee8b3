function text = date
%DATE  Today, as text such as 01-Mar-2000.
text = datestr(now, 1);
end
