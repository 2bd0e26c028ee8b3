function [signal, rate, bits] = read_wave(file, varargin)
%READ_WAVE  The samples of a WAV file. A range [FIRST LAST] and 'native' may follow.
[signal, facts] = __service__('audioread', 'read', {'double(:,:)', 'double(1,3)'}, __on_path__(file));
[rate, bits] = deal(facts(1), facts(2));
if nargin > 1 && isnumeric(varargin{1}) && ~isempty(varargin{1})
    range = [1, varargin{1}(:).'];
    signal = signal(range(end - 1):choose(isinf(range(end)), size(signal, 1), range(end)), :);
end
if ~has_option('native', varargin{:})
    return;
elseif facts(3)
    signal = single(signal);
elseif bits == 8
    signal = uint8(128 * signal + 128);
elseif bits == 16
    signal = int16(2 ^ 15 * signal);
else
    signal = int32(2 ^ 31 * signal);
end
end
