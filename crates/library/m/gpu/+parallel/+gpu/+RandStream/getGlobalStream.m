function s = getGlobalStream()
%GETGLOBALSTREAM  The same as RandStream.getGlobalStream.
s = RandStream.getGlobalStream();
end
