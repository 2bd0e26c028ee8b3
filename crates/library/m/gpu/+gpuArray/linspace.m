function y = linspace(varargin)
%LINSPACE  What linspace gives, as a GPU array.
y = gpuArray(builtin('linspace', varargin{:}));
end
