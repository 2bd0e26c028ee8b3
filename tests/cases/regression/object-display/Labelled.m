classdef Labelled
    methods
        function display(~)
            disp('its own display');
        end
    end
end
