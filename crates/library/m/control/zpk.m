classdef zpk < lti
    %ZPK  A model with one input and one output: ZPK(ZEROS, POLES, GAIN, TS), or from what tf takes alone.
    properties
        Z
        P
        K
    end

    methods
        function system = zpk(varargin)
            if nargin >= 3
                [z, p, system.K, system.Ts] = deal(varargin{1:3}, argument(4, 0, varargin{:}));
            else
                other = tf(varargin{:});
                [z, p, system.K] = zpkdata(other, 'v');
                system.Ts = other.Ts;
            end
            system.Z = {z(:)};
            system.P = {p(:)};
        end
    end
end
