function name = tempname(folder)
%TEMPNAME  A new path in the folder for temporary files, or in FOLDER. It does not create the file.
persistent serial
if isempty(serial)
    serial = 0;
end
serial = serial + 1;
if nargin == 0
    folder = tempdir;
else
    folder = [folder '/'];
end
name = sprintf('%stp%x_%x_%x', folder, __service__('process_id', 'read', {'double'}), tic, serial);
end
