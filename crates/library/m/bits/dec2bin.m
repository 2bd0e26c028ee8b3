function text = dec2bin(x, varargin)
%DEC2BIN  Binary digits, one number to a row. DEC2BIN(X, N) gives at least N. Negatives are in two's complement.
text = dec2base(twos_complement(x), 2, varargin{:});
end
