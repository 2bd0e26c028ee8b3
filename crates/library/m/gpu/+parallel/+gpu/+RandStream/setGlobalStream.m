function previous = setGlobalStream(s)
%SETGLOBALSTREAM  The same as RandStream.setGlobalStream.
previous = RandStream.setGlobalStream(s);
end
