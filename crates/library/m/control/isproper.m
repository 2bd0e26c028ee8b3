function tf = isproper(system)
%ISPROPER  Whether a model has no more zeros than poles.
tf = isa(system, 'ss') || isnumeric(system);
if ~tf
    [numerator, denominator] = tfdata(system, 'v');
    tf = numel(without_leading_zeros(numerator)) <= numel(without_leading_zeros(denominator));
end
end
