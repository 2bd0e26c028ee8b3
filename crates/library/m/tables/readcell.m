function C = readcell(file, varargin)
%READCELL  Reads the numbers and texts of a file into a cell, with NaN for a blank. Takes readmatrix's options.
C = __service__('readcell', 'read', {'cell(:,:){double(1,1) | text}'}, __on_path__(file), varargin{:});
end
