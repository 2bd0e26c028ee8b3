classdef Level < uint8
    enumeration
        Low(100), High(200)
    end
end
