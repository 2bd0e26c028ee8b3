function options = bvpset(varargin)
%BVPSET  Options for bvp4c, as odeset makes them. It heeds RelTol, AbsTol and NMax.
options = with_options({'AbsTol', 'NMax', 'RelTol'}, varargin{:});
end
