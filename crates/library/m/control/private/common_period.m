function period = common_period(varargin)
%COMMON_PERIOD  The sample time of the models among the arguments, which must agree.
period = 0;
for k = 1:nargin
    if isobject(varargin{k}) && period > 0 && varargin{k}.Ts > 0 && varargin{k}.Ts ~= period
        __fault__('Control:combination:SampleTimeMismatch', 'The models must have the same sample time.');
    elseif isobject(varargin{k}) && varargin{k}.Ts ~= 0 && period <= 0
        period = varargin{k}.Ts;
    end
end
end
