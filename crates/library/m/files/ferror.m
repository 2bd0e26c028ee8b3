function [message, number] = ferror(fid, ~)
%FERROR  The message and the number, -1, of a failure to read or write a file; else '' and 0. Takes 'clear'.
[message, number] = __service__('ferror', 'write', {'text', 'double'}, fid, nargin > 1);
end
