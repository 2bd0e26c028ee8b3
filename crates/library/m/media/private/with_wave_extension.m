function file = with_wave_extension(file)
%WITH_WAVE_EXTENSION  FILE, with .wav added if it has no extension.
[~, ~, extension] = fileparts(file);
if isempty(extension)
    file = [file, '.wav'];
end
end
