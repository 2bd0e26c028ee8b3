classdef EventData < handle
    %EVENTDATA  What a listener is told of an event.
    properties
        Source
        EventName = '';
    end
end
