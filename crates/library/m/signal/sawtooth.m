function y = sawtooth(t, varargin)
%SAWTOOTH  A wave of period 2 * pi that rises from -1 to 1 in a share (1) of it, and falls back in the rest.
rising = argument(1, 1, varargin{:});
phase = mod(t, 2 * pi) / (2 * pi);
y = 2 * where(phase < rising, phase / rising, (1 - phase) / (1 - rising)) - 1;
end
