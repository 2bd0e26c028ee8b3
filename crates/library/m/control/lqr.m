function [K, X, poles] = lqr(varargin)
%LQR  LQR(A, B, Q, R, N) is the optimal state feedback, the solution of care, and the closed loop's poles.
%   A model may stand for A and B.
if ~isobject(varargin{1})
    [X, poles, K] = care(varargin{:});
elseif varargin{1}.Ts == 0
    [X, poles, K] = care(varargin{1}.A, varargin{1}.B, varargin{2:end});
else
    [K, X, poles] = dlqr(varargin{1}.A, varargin{1}.B, varargin{2:end});
end
end
