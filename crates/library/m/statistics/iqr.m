function r = iqr(x, varargin)
%IQR  The distance from the first quartile to the third. Takes DIM.
r = prctile(x, 75, varargin{:}) - prctile(x, 25, varargin{:});
end
