function text = int2str(x)
%INT2STR  Numbers rounded to whole ones, as text.
if isfloat(x)
    text = num2str(round(real(x)));
else
    text = num2str(x + 0);
end
end
