function k = unidrnd(n, varargin)
%UNIDRND  Random whole numbers from 1 to N, in its size or one that follows.
k = ceil(unifrnd(0, n, varargin{:}));
end
