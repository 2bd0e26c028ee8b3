function message = nargoutchk(low, high, count, ~)
%NARGOUTCHK  Fails unless the calling function was asked for from LOW to HIGH results.
%   MESSAGE = NARGOUTCHK(LOW, HIGH, COUNT) instead gives a message for error, which is empty if COUNT is right.
if nargin > 2
    message = '';
    if count < low
        message = 'Not enough output arguments.';
    elseif count > high
        message = 'Too many output arguments.';
    end
elseif __caller_nargout__() < low
    __fault__('MATLAB:nargoutchk:notEnoughOutputs', 'Not enough output arguments.');
elseif __caller_nargout__() > high
    __fault__('MATLAB:nargoutchk:tooManyOutputs', 'Too many output arguments.');
end
end
