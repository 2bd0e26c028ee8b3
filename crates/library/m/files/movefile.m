function varargout = movefile(source, target, ~)
%MOVEFILE  Moves or renames a file, a folder, or what a pattern with * matches. Its outputs are those of copyfile.
if nargin < 2
    target = '.';
end
[varargout{1:nargout}] = file_outcome('MATLAB:MOVEFILE:OSError', source, transfer_files('move', source, target));
end
