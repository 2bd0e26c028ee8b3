function z = from_parts(re, im)
%FROM_PARTS  complex(RE, IM), which counts as real if IM is all zero, like any result of arithmetic.
z = complex(re, im) + 0;
end
