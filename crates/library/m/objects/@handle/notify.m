function notify(source, name, data)
%NOTIFY  Calls the listeners to an event of SOURCE, the newest first.
if nargin < 3
    data = event.EventData();
end
data.Source = source;
data.EventName = name;
known = listeners();
for k = numel(known):-1:1
    listener = known{k};
    if isvalid(listener) && listener.Enabled && strcmp(listener.EventName, name) && listener.Source{1} == source
        feval(listener.Callback, source, data);
    end
end
end
