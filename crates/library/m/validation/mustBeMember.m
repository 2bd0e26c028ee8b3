function mustBeMember(x, set)
%MUSTBEMEMBER  Fails unless every element of X is in SET.
%#keeps-strings
if ~all(ismember(x, set), 'all')
    __fault__('MATLAB:validators:mustBeMember', 'Value must be a member of the allowed set.');
end
end
