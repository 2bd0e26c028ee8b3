function [tf, zero] = avoids_doubles(A, B)
%AVOIDS_DOUBLES  Whether a system is for fauve.eliminated, and a zero of the class that it is computed in.
zero = 0;
tf = __provided__('fixed_point') && (isfi(A) || isfi(B));
if tf
    zero = fauve.as_real(0);
elseif __provided__('no_heap') && (isa(A, 'single') || isa(B, 'single'))
    tf = true;
    zero = single(0);
end
end
