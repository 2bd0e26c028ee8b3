function tf = ismac()
%ISMAC  Whether the program runs on macOS.
tf = startsWith(platform(), 'Darwin');
end
