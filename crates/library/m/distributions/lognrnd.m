function x = lognrnd(varargin)
%LOGNRND  exp of normrnd, with its arguments.
x = exp(normrnd(varargin{:}));
end
