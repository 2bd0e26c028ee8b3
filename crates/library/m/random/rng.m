function previous = rng(seed, generator)
%RNG  Seeds rand, randn, randi and randperm with a number, 'default' or 'shuffle'. It returns the previous
%   settings, which RNG(SETTINGS) restores. Every GENERATOR is the 'twister'.
if nargin == 0 || nargout > 0
    [old_seed, state] = __service__('random_state', 'read', {'double', 'uint32(:,1)'});
    previous = struct('Type', 'twister', 'Seed', uint32(old_seed), 'State', state);
end
if nargin == 0
    return
elseif nargin == 2
    check_generator(generator);
end
if isstruct(seed)
    __service__('set_random_state', 'write', {}, seed.Seed, seed.State);
elseif strcmp(seed, 'default') || strcmp(seed, 'twister')
    __service__('set_random_state', 'write', {}, 0);
elseif strcmp(seed, 'shuffle')
    __service__('set_random_state', 'write', {}, mod(tic, uint64(2^32)));
else
    __service__('set_random_state', 'write', {}, seed);
end
end
