function [f, problem] = fcnchk(f, varargin)
%FCNCHK  A function handle from a handle, a function's name or a formula.
%   Further texts name the formula's inputs, and a last 'vectorized' makes its operators element-wise.
problem = '';
if ~ischar(f)
    return;
end
if nargin > 1 && strcmp(varargin{end}, 'vectorized')
    f = fcnchk(vectorize(f), varargin{1:end - 1});
elseif nargin > 1 && ischar(varargin{1}) && ~exist(f)
    f = inline(f, varargin{:});
else
    f = str2func(f);
end
end
