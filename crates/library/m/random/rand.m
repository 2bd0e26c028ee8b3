function x = rand(varargin)
%RAND  Uniform random numbers between 0 and 1, in the size and class that zeros would give.
if nargin > 0 && is_legacy_seeding(varargin{1})
    state = legacy_state(varargin{:});
    if nargin == 1
        x = state;
    end
else
    x = random_array(false, varargin{:});
end
end
