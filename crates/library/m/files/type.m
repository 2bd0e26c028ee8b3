function type(name)
%TYPE  Shows the text of a file. Its name may lack the extension .m.
if ~isfile(name)
    name = [name, '.m'];
end
fprintf('\n%s\n', fileread(name));
end
