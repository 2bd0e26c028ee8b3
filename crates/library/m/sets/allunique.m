function tf = allunique(x, varargin)
%ALLUNIQUE  Whether no element repeats, or with 'rows' no row.
%#keeps-strings
tf = numunique(x, varargin{:}) == choose(has_option('rows', varargin{:}), size(x, 1), numel(x));
end
