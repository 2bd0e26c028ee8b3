function [low, high, rest] = wavelet_pair(role, varargin)
%WAVELET_PAIR  The filters for decomposition ('d') or reconstruction ('r'), named or given, and the later arguments.
if ischar(varargin{1})
    [low, high] = wfilters(varargin{1}, role);
    rest = varargin(2:end);
else
    [low, high] = varargin{1:2};
    rest = varargin(3:end);
end
if ~has_option(option_value('mode', 'sym', rest{:}), 'sym', 'symh')
    __fault__('fauve:dwt:mode', 'Only symmetric extension is supported.');
end
end
