function x = qamdemod(y, M, varargin)
%QAMDEMOD  The symbols whose points of qammod are nearest to Y. Takes its options, with 'OutputType'.
x = demodulated(y, qam_points(M, varargin{:}), varargin{:});
end
