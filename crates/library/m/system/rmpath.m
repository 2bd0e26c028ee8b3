function rmpath(varargin)
%RMPATH  Takes folders off the path. The path holds for the whole program, so it does nothing.
end
