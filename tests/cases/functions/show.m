function show(varargin)
% Prints the class, size and elements of each argument on a line. Rounding noise around zero is printed as 0.
for k = 1:nargin
    x = varargin{k};
    fprintf('%s', class(x));
    fprintf(' %d', size(x));
    fprintf(':');
    if isreal(x)
        print_numbers(double(real(x(:))));
    else
        print_numbers(double([real(x(:)); imag(x(:))]));
    end
end
end

function print_numbers(v)
for k = 1:numel(v)
    if abs(v(k)) < 1e-11
        fprintf(' 0');
    elseif isnan(v(k))
        fprintf(' NaN');
    else
        fprintf(' %.6g', v(k));
    end
end
fprintf('\n');
end
