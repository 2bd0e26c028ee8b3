function x = preconditioned(problem, x, varargin)
%PRECONDITIONED  M \ X for the problem's M = M1 * M2, or with 'transp' M' \ X.
if has_option('transp', varargin{:})
    x = divided(problem.M1, divided(problem.M2, x, 'transp'), 'transp');
else
    x = divided(problem.M2, divided(problem.M1, x, varargin{:}), varargin{:});
end
end

function x = divided(M, x, varargin)
if isa(M, 'function_handle')
    x = reshape(M(x, varargin{:}), size(x));
elseif ~isempty(M)
    x = reshape(choose(has_option('transp', varargin{:}), M', M) \ x, size(x));
end
end
