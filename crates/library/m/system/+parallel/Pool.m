classdef Pool < handle
    %POOL  The threads that run parfor. They need no starting or stopping.
    properties (SetAccess = private)
        NumWorkers = maxNumCompThreads;
    end
end
