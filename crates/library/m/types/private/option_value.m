function value = option_value(name, value, varargin)
%OPTION_VALUE  The argument that follows the text NAME, in any case; VALUE if there is none.
for k = 1:numel(varargin) - 1
    if is_option(varargin{k}, name)
        value = convertStringsToChars(varargin{k + 1});
    end
end
end
