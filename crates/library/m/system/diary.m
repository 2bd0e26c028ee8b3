function diary(option)
%DIARY  Would copy the output to a file. It only warns; redirect the program's output instead.
if nargin == 0 || ~strcmp(option, 'off')
    warning('fauve:diary', 'No diary is kept. Redirect the output of the program instead.');
end
end
