function extension = mexext()
%MEXEXT  The extension of MEX files on this platform.
extension = ['mex', strrep(computer('arch'), 'glnx', '')];
end
