function varargout = subplot(varargin)
%SUBPLOT  Selects the axes in cell P, or in a block of cells, of an M-by-N grid: SUBPLOT(M, N, P).
varargout = graphics(nargout, 'double(1,1)', 'subplot', varargin{:});
end
