function tf = ispc()
%ISPC  Whether the program runs on Windows, which fauve does not support.
tf = false;
end
