function x = pskdemod(y, M, varargin)
%PSKDEMOD  The symbols whose points of pskmod are nearest to Y. Takes its options, with 'OutputType'.
x = demodulated(y, psk_points(M, varargin{:}), varargin{:});
end
