function check_generator(name)
%CHECK_GENERATOR  Fails unless NAME is one of MATLAB's generators, for each of which the twister stands in.
if ~has_option(name, 'twister', 'mt19937ar', 'simdtwister', 'dsfmt19937', 'combrecursive', 'mrg32k3a', ...
        'multfibonacci', 'mlfg6331_64', 'philox', 'philox4x32_10', 'threefry', 'threefry4x64_20', 'v4', 'mcg16807', ...
        'v5uniform', 'swb2712', 'v5normal', 'shr3cong')
    __fault__('MATLAB:rng:unknownRNGType', 'The generator is not known.');
end
end
