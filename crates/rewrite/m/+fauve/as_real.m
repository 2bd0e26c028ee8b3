function x = as_real(x)
%AS_REAL  Gives doubles the real type of this implementation, also in the fields of a struct.
if isa(x, 'double') || isa(x, 'fauve.Fixed')
    settings = fauve.settings();
    x = fauve.cast(x, settings.real);
elseif isstruct(x) && isscalar(x)
    x = structfun(@(field) fauve.as_real(field), x, 'UniformOutput', false);
end
end
