function text = dec2hex(x, varargin)
%DEC2HEX  Hexadecimal digits, one number to a row. DEC2HEX(X, N) gives at least N.
text = dec2base(twos_complement(x), 16, varargin{:});
end
