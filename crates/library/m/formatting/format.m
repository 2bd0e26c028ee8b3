function format(varargin)
%FORMAT  Sets how values are shown: short or long, with e or g; bank; compact or loose. With no option, the default.
__service__('set_format', 'write', {}, varargin{:});
end
