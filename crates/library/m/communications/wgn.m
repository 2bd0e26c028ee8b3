function y = wgn(m, n, power, varargin)
%WGN  M-by-N white normal noise of a POWER in 'dBW' (the default), 'dBm' or 'linear' watts, into an impedance (1).
%   Takes 'complex'.
watts = choose(has_option('linear', varargin{:}), power, db2pow(power - 30 * has_option('dbm', varargin{:})));
silence = zeros(m, n);
if has_option('complex', varargin{:})
    silence = complex(silence);
end
y = awgn(silence, 1, watts * parameter(1, 1, varargin{:}), 'linear');
end
