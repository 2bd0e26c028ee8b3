function about = ginfo()
%GINFO  Prints or gives the state of the device and the toolbox.
%   Arrays counts those that exist, computed or not. Forms counts the graphs that were compiled or found in the cache,
%   and Runs their calls.
facts = fauve_engine('describe');
[name, device, totals] = facts{:};
if nargout > 0
    about = struct('Name', name, 'Index', device(1), 'TotalMemory', device(3), 'AvailableMemory', device(4), ...
        'Arrays', totals(1), 'Forms', totals(2), 'Runs', totals(3));
else
    fprintf('Device %d of %d: %s, %.0f MB free of %.0f\n', device(1:2), name, device([4 3]) / 2^20);
end
end
