function tf = isdeployed()
%ISDEPLOYED  Whether the program was packaged by MATLAB Compiler. It is false, so that the usual code runs.
tf = false;
end
