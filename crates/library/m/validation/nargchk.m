function message = nargchk(low, high, count, ~)
%NARGCHK  A message for error if COUNT is not from LOW to HIGH, and otherwise an empty one. Superseded by narginchk.
if count < low
    message = 'Not enough input arguments.';
elseif count > high
    message = 'Too many input arguments.';
else
    message = '';
end
end
