function narginchk(low, high)
%NARGINCHK  Fails unless the calling function was given from LOW to HIGH arguments.
if __caller_nargin__() < low
    __fault__('MATLAB:narginchk:notEnoughInputs', 'Not enough input arguments.');
elseif __caller_nargin__() > high
    __fault__('MATLAB:narginchk:tooManyInputs', 'Too many input arguments.');
end
end
