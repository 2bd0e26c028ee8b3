function listener = addlistener(source, name, callback, varargin)
%ADDLISTENER  Calls CALLBACK(SOURCE, DATA) whenever SOURCE notifies the event NAME.
if nargin > 3
    __fault__('fauve:unsupported', 'fauve has no listeners for properties. Notify an event from a set method.');
end
listener = event.listener(source, name, callback);
end
