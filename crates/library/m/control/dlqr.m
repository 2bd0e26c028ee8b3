function [K, X, poles] = dlqr(varargin)
%DLQR  As lqr, for discrete A and B.
[X, poles, K] = dare(varargin{:});
end
