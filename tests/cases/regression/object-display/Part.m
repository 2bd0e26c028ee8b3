classdef Part
    properties
        Value
        Name = 'x';
    end
    properties (Access = private)
        Secret = 1;
    end
    methods
        function part = Part(value)
            part.Value = value;
        end
    end
end
