function tf = size_equal(x, varargin)
%SIZE_EQUAL  Whether all arguments have the same size (Octave).
%#keeps-sparse
tf = true;
for k = 1:numel(varargin)
    tf = tf && same_size(x, varargin{k});
end
end
