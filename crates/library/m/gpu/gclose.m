function gclose(varargin)
%GCLOSE  Jacket's name for close.
close(varargin{:});
end
