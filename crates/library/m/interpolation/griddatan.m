function result = griddatan(P, v, Q, varargin)
%GRIDDATAN  As griddata, for the values V at the rows of P, in the rows of Q.
method = spelled_out({'linear', 'nearest', 'cubic', 'v4'}, argument(1, 'linear', varargin{:}));
result = scattered_values(P, v(:), Q, method{1}, 'none');
end
