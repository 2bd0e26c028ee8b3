function varargout = lsqcurvefit(f, start, xdata, ydata, varargin)
%LSQCURVEFIT  The parameters x near START with which F(x, XDATA) fits YDATA best. The rest is as for lsqnonlin.
f = fcnchk(f);
[varargout{1:max(nargout, 1)}] = lsqnonlin(@(x, varargin) misfit(f, x, xdata, ydata, varargin{:}), start, varargin{:});
end

function varargout = misfit(f, x, xdata, ydata, varargin)
[varargout{1:max(nargout, 1)}] = f(x, xdata, varargin{:});
if ~same_size(varargout{1}, ydata)
    __fault__('optim:lsqcurvefit:YdataSizeMismatchFunVal', 'The function''s value and YDATA must have the same size.');
end
varargout{1} = varargout{1} - ydata;
end
