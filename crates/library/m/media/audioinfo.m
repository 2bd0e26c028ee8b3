function info = audioinfo(file)
%AUDIOINFO  The NumChannels, SampleRate, TotalSamples, Duration and BitsPerSample of a WAV file.
[signal, rate, bits] = read_wave(file);
info = struct('Filename', file, 'CompressionMethod', 'Uncompressed', 'NumChannels', size(signal, 2), ...
    'SampleRate', rate, 'TotalSamples', size(signal, 1), 'Duration', size(signal, 1) / rate, 'BitsPerSample', bits);
end
