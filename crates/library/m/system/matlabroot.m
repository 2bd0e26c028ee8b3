function folder = matlabroot()
%MATLABROOT  Where MATLAB is installed. A compiled program needs none, so it is ''.
folder = '';
end
