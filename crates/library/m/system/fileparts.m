function [folder, name, extension] = fileparts(path)
%FILEPARTS  Splits a path into its folder, its name and its extension with the dot.
slash = last_position(path, '/');
dot = last_position(path, '.');
if dot <= slash
    dot = numel(path) + 1;
end
folder = substring(path, 1, slash - (slash > 1));
name = substring(path, slash + 1, dot - 1);
extension = substring(path, dot, numel(path));
end

function at = last_position(text, c)
at = 0;
if __isconstant__(text)
    % Unrolled, a known path gives known parts, which addpath needs.
    for k = coder.unroll(1:numel(text))
        at = choose(text(k) == c, k, at);
    end
else
    for k = 1:numel(text)
        at = choose(text(k) == c, k, at);
    end
end
end
