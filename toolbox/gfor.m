function gfor(varargin)
%GFOR  Starts a loop whose iterations run together on the GPU. GEND ends it.
%       gfor k = 1:n
%           B(:, k) = A(:, k) / norm(A(:, k));
%       gend
%   The body runs once, to be recorded, so it cannot branch on K. Its iterations must be independent.
parts = regexp(strjoin(varargin, ' '), '^\s*([A-Za-z]\w*)\s*=(.+)$', 'tokens', 'once');
if isempty(parts)
    error('fauve:gfor', 'Write the loop as in: gfor k = 1:n');
end
assignin('caller', parts{1}, garray(fauve_engine('gfor', double(evalin('caller', parts{2})))));
end
