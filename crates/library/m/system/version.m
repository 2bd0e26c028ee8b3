function [text, day] = version(option)
%VERSION  The release of MATLAB whose behaviour fauve follows. '-release' gives its name alone.
[text, day] = deal('9.14.0 (R2023a)', 'March 15, 2023');
if nargin > 0
    text = choose(strcmp(option, '-release'), '2023a', choose(strcmp(option, '-date'), day, ''));
end
end
