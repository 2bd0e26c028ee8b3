classdef listener < handle
    %LISTENER  Calls a function at an event, until it is deleted or disabled.
    properties
        Source = {};
        EventName = '';
        Callback
        Enabled = true;
    end

    methods
        function obj = listener(source, name, callback)
            obj.Source = {source};
            obj.EventName = name;
            obj.Callback = callback;
            listeners(obj);
        end
    end
end
