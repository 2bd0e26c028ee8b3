function [signal, rate] = audioread(file, varargin)
%AUDIOREAD  The samples of a WAV file, from -1 to 1 and a column for each channel, and their rate.
%   AUDIOREAD(FILE, [FIRST LAST], 'native') reads a part, and keeps the class of the file.
[signal, rate] = read_wave(file, varargin{:});
end
