function printf(format, varargin)
%PRINTF  Octave's fprintf to the screen.
fprintf(format, varargin{:});
end
