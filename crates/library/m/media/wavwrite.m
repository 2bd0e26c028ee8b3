function wavwrite(signal, varargin)
%WAVWRITE  Writes a WAV file: WAVWRITE(SIGNAL, RATE, BITS, FILE), by default 8000 and 16. Superseded by audiowrite.
numbers = varargin(1:end - 1);
audiowrite(with_wave_extension(varargin{end}), signal, argument(1, 8000, numbers{:}), ...
    'BitsPerSample', argument(2, 16, numbers{:}));
end
