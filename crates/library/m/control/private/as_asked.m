function [system, denominator] = as_asked(system, count)
%AS_ASKED  A model as it is, or for a COUNT of two results its numerator and denominator.
denominator = [];
if count > 1
    [system, denominator] = tfdata(system, 'v');
end
end
