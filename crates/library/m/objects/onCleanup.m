classdef onCleanup < handle
    %ONCLEANUP  An object that calls a function when its variable is cleared or its function ends.
    properties (SetAccess = private)
        task
    end

    properties (Access = private)
        done = false;
    end

    methods
        function guard = onCleanup(task)
            guard.task = task;
        end

        function delete(guard)
            if ~guard.done
                guard.done = true;
                feval(guard.task);
            end
        end
    end
end
