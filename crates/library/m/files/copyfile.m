function varargout = copyfile(source, target, ~)
%COPYFILE  Copies a file, the contents of a folder, or what a pattern with * matches. TARGET is '.' by default.
%   With outputs, it gives a status, a message and an identifier instead of failing.
if nargin < 2
    target = '.';
end
[varargout{1:nargout}] = file_outcome('MATLAB:COPYFILE:OSError', source, transfer_files('copy', source, target));
end
