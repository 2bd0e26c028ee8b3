function state = legacy_state(~, state)
%LEGACY_STATE  What rand('state') gives: the seed and then the generator's state. Given that, or a seed, it sets them.
if nargin < 2
    settings = rng();
    state = double([settings.Seed; settings.State]);
elseif numel(state) > 624
    rng(struct('Seed', uint32(state(1)), 'State', uint32(reshape(state(2:end), [], 1))));
else
    rng(state(1));
end
end
