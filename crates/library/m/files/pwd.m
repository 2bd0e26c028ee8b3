function folder = pwd
%PWD  The current folder.
folder = __service__('pwd', 'read', {'char(1,:)'});
known = __starting_folder__();
if ischar(known)
    if ~strcmp(folder, known)
        __fault__('fauve:unsupported', 'fauve made this program''s path from pwd, so it must stay in the folder where it was compiled. Give the path with -I.');
    end
    folder = known;
end
end
