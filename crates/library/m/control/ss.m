classdef ss < lti
    %SS  A state-space model: SS(A, B, C, D, TS), or from a gain or another model.
    properties
        A
        B
        C
        D
        StateName = {''};
    end

    properties (Dependent)
        a
        b
        c
        d
    end

    methods
        function system = ss(varargin)
            if nargin == 1
                [system.A, system.B, system.C, system.D, system.Ts] = ssdata(varargin{1});
                return;
            end
            names = varargin(numel(leading_values(varargin{:})) + 1:end);
            check_names({'statename', 'inputname', 'outputname'}, names{:});
            system.StateName = option_value('statename', {''}, names{:});
            system.InputName = option_value('inputname', {''}, names{:});
            system.OutputName = option_value('outputname', {''}, names{:});
            [system.A, system.B, system.C, system.Ts] = deal(varargin{1:3}, parameter(5, 0, varargin{:}));
            if any([size(system.A, 2), size(system.B, 1), size(system.C, 2)] ~= size(system.A, 1))
                __fault__('Control:ltiobject:ssProperties1', 'The sizes of A, B and C do not agree.');
            end
            system.D = argument(4, 0, varargin{:}) + zeros(size(system.C, 1), size(system.B, 2));
        end

        function A = get.a(system)
            A = system.A;
        end

        function B = get.b(system)
            B = system.B;
        end

        function C = get.c(system)
            C = system.C;
        end

        function D = get.d(system)
            D = system.D;
        end
    end
end
