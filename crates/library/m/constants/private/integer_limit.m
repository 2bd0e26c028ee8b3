function y = integer_limit(infinity, name)
%INTEGER_LIMIT  What an infinity saturates to in the integer class NAME.
y = __cast__(infinity, name);
if ~isinteger(y)
    __fault__('MATLAB:intmax:invalidClassName', 'The class must be an integer class.');
end
end
