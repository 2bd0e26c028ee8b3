function [X, values] = polyeig(varargin)
%POLYEIG  The values E for which A0 + E * A1 + ... + E ^ P * AP is singular. [X, E] also gives vectors of length one.
require_square(varargin{1});
if nargin == 1
    [A, B] = deal(varargin{1}, eye(size(varargin{1})));
else
    n = size(varargin{1}, 1);
    carried = n * (nargin - 2);
    A = [zeros(carried, n), eye(carried); -horzcat(varargin{1:end - 1})];
    B = blkdiag(eye(carried), varargin{end});
end
if nargout < 2
    X = eig(A, B);
    return;
end
[V, values] = eig(A, B, 'vector');
% The blocks of a vector are X, E * X and so on, and the largest is the most accurate.
n = size(varargin{1}, 1);
X = where(abs(values.') > 1, V(end - n + 1:end, :), V(1:n, :));
X = X ./ vecnorm(X, 2, 1);
end
