function check_bit_position(x, position)
%CHECK_BIT_POSITION  Fails unless the elements of X have a bit at each POSITION.
if any(position(:) < 1 | position(:) > bit_width(x))
    __fault__('MATLAB:bitSetGet:BITOutOfRange', 'A bit position must be from 1 to {}.', bit_width(x));
end
end
