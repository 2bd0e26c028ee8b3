function gsync(varargin)
%GSYNC  Waits until the device has finished its work, and has computed any arguments.
geval(varargin{:});
if __provided__('device')
    __service__('device_wait', 'clock', {});
end
end
