function reset(varargin)
%RESET  Gives the properties of graphics objects their defaults. RESET(gpuDevice) does nothing.
if nargin ~= 1 || ~isstruct(varargin{1})
    graphics(0, '', 'reset', varargin{:});
end
end
