function C = vertcat(varargin)
%VERTCAT  Joins matrices one below another, of which at least one is sparse.
C = cat(1, varargin{:});
end
