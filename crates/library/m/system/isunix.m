function tf = isunix()
%ISUNIX  Whether the program runs on a system of the Unix family, as fauve requires.
tf = true;
end
