function value = optimget(options, name, value, ~)
%OPTIMGET  An option from the struct of optimset, or the default VALUE if it is not set.
if nargin < 3
    value = [];
end
if isstruct(options)
    value = setting(options, completed(name, fieldnames(options)), value);
end
end
