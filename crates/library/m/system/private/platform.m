function [name, processors] = platform()
%PLATFORM  The system and the machine, as in 'Linux x86_64', and how many processors it has.
[name, processors] = __service__('platform', 'pure', {'char(1,:)', 'double'});
end
