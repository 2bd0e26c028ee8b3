function y = movstd(x, varargin)
%MOVSTD  Standard deviations over a sliding window. Takes the arguments of movvar.
y = root(movvar(x, varargin{:}));
end
