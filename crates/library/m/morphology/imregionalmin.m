function BW = imregionalmin(I, varargin)
%IMREGIONALMIN  The plateaus whose neighbours are all higher. Takes a connectivity.
BW = imregionalmax(-double(I), varargin{:});
end
