function ghold(varargin)
%GHOLD  Jacket's name for hold.
hold(varargin{:});
end
