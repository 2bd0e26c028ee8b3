function old = cd(folder)
%CD  Changes the current folder, and gives the one before. A constant FOLDER is also searched for functions.
if nargout > 0
    old = __service__('pwd', 'read', {'char(1,:)'});
elseif nargin == 0
    disp(__service__('pwd', 'read', {'char(1,:)'}));
end
if nargin > 0
    if __isconstant__(folder)
        addpath(folder);
    end
    file_outcome('MATLAB:cd:NonExistentFolder', folder, change_files('enter', folder));
end
end
