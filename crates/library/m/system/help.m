function help(name)
%HELP  Says how to read the help of a function, which a compiled program does not carry.
if nargin == 0
    name = 'NAME';
end
fprintf('For help, run: fauve help %s\n', name);
end
