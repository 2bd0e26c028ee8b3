classdef MException
    %MEXCEPTION  An error, as catch receives it. MEXCEPTION(IDENTIFIER, FORMAT, ...) makes one to throw.
    properties (SetAccess = private)
        identifier = '';
        message = '';
        cause = {};
        stack = [];
    end

    methods
        function exception = MException(identifier, format, varargin)
            if nargin > 0
                exception.identifier = char(identifier);
                exception.message = char(sprintf(format, varargin{:}));
            end
        end

        function throw(exception)
            keep_causes(exception);
            __service__('raise', 'write', {}, exception.identifier, exception.message);
            __unreachable__();
        end

        function throwAsCaller(exception)
            throw(exception);
        end

        function rethrow(exception)
            % Unlike throw, this keeps the place where the error arose.
            keep_causes(exception);
            __service__('raise', 'write', {}, exception.identifier, exception.message, exception.stack);
            __unreachable__();
        end

        function exception = addCause(exception, cause)
            exception.cause = [exception.cause; {cause}];
        end

        function report = getReport(exception, varargin)
            report = __service__('error_text', 'pure', {'char(1,:)'}, exception.message, exception.stack, varargin{:});
        end
    end

    methods (Static)
        function exception = last()
            exception = MException();
            [identifier, message, stack] = __service__('caught', 'write', {'char(:,:)', 'char(:,:)', 'struct(:,1){any}'});
            exception.identifier = identifier;
            exception.message = message;
            exception.stack = stack;
            exception.cause = thrown_causes(message);
        end
    end
end

function keep_causes(exception)
if ~isempty(exception.cause)
    thrown_causes(exception.message, exception.cause);
end
end
