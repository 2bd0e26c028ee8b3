classdef Account < handle
    properties
        rate = 0
        owner
    end
end
