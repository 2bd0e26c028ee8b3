function folder = tempdir
%TEMPDIR  The folder for temporary files, with a separator at its end.
folder = getenv('TMPDIR');
if isempty(folder)
    folder = '/tmp';
end
if folder(end) ~= '/'
    folder = [folder '/'];
end
end
