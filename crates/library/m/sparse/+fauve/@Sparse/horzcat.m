function C = horzcat(varargin)
%HORZCAT  Joins matrices side by side, of which at least one is sparse.
C = cat(2, varargin{:});
end
