function c = filesep()
%FILESEP  The character between the folders of a path.
c = '/';
end
