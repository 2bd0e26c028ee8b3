function x = randn(varargin)
%RANDN  Standard normal random numbers, in the size and class that zeros would give.
if nargin > 0 && is_legacy_seeding(varargin{1})
    state = legacy_state(varargin{:});
    if nargin == 1
        x = state;
    end
else
    x = random_array(true, varargin{:});
end
end
