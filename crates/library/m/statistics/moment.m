function m = moment(x, order, varargin)
%MOMENT  The central moment of an ORDER, along DIM.
m = mean((x - mean(x, varargin{:})) .^ fix(order), varargin{:});
end
