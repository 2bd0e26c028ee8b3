function [signal, rate, bits] = wavread(file, varargin)
%WAVREAD  The samples, rate and bits of a WAV file. Takes N, [FIRST LAST], 'native' and 'size'. Superseded by audioread.
[signal, rate, bits] = read_wave(with_wave_extension(file), varargin{:});
if has_option('size', varargin{:})
    signal = size(signal);
end
end
