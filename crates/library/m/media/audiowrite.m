function audiowrite(file, signal, rate, varargin)
%AUDIOWRITE  Writes a WAV file, with a column of SIGNAL for each channel. 'BitsPerSample' is 8, 16, 24 or 32.
check_names({'bitspersample'}, varargin{:});
if isa(signal, 'uint8')
    signal = (double(signal) - 128) / 128;
elseif isinteger(signal)
    signal = double(signal) / (double(intmax(class(signal))) + 1);
end
if isrow(signal)
    signal = signal.';
end
__service__('audiowrite', 'write', {}, file, real(signal), rate, option_value('bitspersample', 16, varargin{:}));
end
