function options = jacket_options(varargin)
%JACKET_OPTIONS  The arguments of gzeros and its kin as those of zeros, with a class at the end.
options = varargin;
if nargin == 0 || ~ischar(varargin{end})
    options{end + 1} = 'single';
elseif names_gpu_class(varargin{:})
    options = host_options(varargin{:});
end
end
