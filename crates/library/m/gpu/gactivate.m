function gactivate()
%GACTIVATE  Does nothing: the device is open when the program starts.
end
