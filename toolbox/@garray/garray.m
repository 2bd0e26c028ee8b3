function g = garray(x)
%GARRAY  An array on the GPU, with the class and values of X. GSINGLE, GZEROS and their kin make these too.
%   Operations on it are only recorded. They are compiled into fused kernels and run when a value is needed: by DOUBLE,
%   GATHER, a display, a test, or GEVAL.
if nargin == 0
    x = [];
elseif isobject(x)
    g = x;
    return
end
if ~iscell(x)
    x = fauve_engine('send', x);
end
% Copies of a variable share the cleanup, so the engine hears when the last of them goes.
g = class(struct('node', {x}, 'keeper', onCleanup(@() fauve_engine('release', x))), 'garray');
end
