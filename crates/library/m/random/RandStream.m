classdef RandStream < handle
    %RANDSTREAM  A stream of random numbers with a state of its own: RandStream('mt19937ar', 'Seed', S).
    %   Pass it first to rand, randn, randi or randperm, or to RandStream.setGlobalStream. reset starts it again.
    properties (SetAccess = private)
        Type = 'mt19937ar';
        Seed = uint32(0);
    end

    properties (Access = private)
        State = zeros(0, 1, 'uint32');
        % The global stream's state is rng's.
        IsGlobal = false;
    end

    methods
        function s = RandStream(type, varargin)
            check_generator(type);
            reset(s, option_value('seed', 0, varargin{:}));
        end

        function reset(s, seed)
            if nargin < 2
                seed = s.Seed;
            end
            outer = rng(seed);
            leave(s, outer);
        end

        function x = rand(s, varargin)
            x = drawn(s, @() rand(varargin{:}));
        end

        function x = randn(s, varargin)
            x = drawn(s, @() randn(varargin{:}));
        end

        function x = randi(s, varargin)
            x = drawn(s, @() randi(varargin{:}));
        end

        function x = randperm(s, varargin)
            x = drawn(s, @() randperm(varargin{:}));
        end
    end

    methods (Access = private)
        function x = drawn(s, draw)
            outer = enter(s);
            x = draw();
            leave(s, outer);
        end

        function outer = enter(s)
            outer = rng();
            if ~s.IsGlobal
                rng(struct('Seed', s.Seed, 'State', s.State));
            end
        end

        function leave(s, outer)
            own = rng();
            s.Seed = own.Seed;
            s.State = own.State;
            if ~s.IsGlobal
                rng(outer);
            end
        end
    end

    methods (Static)
        function s = create(varargin)
            s = RandStream(varargin{:});
        end

        function s = getGlobalStream()
            s = RandStream.setGlobalStream();
        end

        function previous = setGlobalStream(s)
            persistent current
            if isempty(current)
                current = RandStream('twister');
                current.IsGlobal = true;
            end
            previous = current;
            leave(previous, rng());
            if nargin > 0
                previous.IsGlobal = false;
                enter(s);
                s.IsGlobal = true;
                current = s;
            end
        end
    end
end
