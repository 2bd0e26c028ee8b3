function value = odeget(options, name, varargin)
%ODEGET  An option from the struct of odeset, or a default if it is not set.
value = optimget(options, name, varargin{:});
end
