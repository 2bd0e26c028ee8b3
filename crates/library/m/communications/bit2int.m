function x = bit2int(B, n, varargin)
%BIT2INT  The inverse of int2bit.
x = reshape(bi2de(reshape(B, n, []).', choose(argument(1, true, varargin{:}), 'left-msb', '')), [], size(B, 2));
end
