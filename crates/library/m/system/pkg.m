function pkg(varargin)
%PKG  Loads an Octave package. The whole library is always at hand, so it does nothing.
end
