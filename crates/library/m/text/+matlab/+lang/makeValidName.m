function [names, changed] = makeValidName(texts, varargin)
%MAKEVALIDNAME  Names of variables from any text. Takes 'Prefix', and 'ReplacementStyle' 'underscore' or 'delete'.
%#keeps-strings
check_names({'prefix', 'replacementstyle'}, varargin{:});
if has_option('hex', varargin{:})
    __fault__('fauve:option', 'The style ''hex'' is not supported.');
end
replacement = choose(has_option('delete', varargin{:}), '', '_');
names = map_text(@(text) valid(text, replacement, option_value('prefix', 'x', varargin{:})), texts);
changed = ~strcmp(names, texts);
end

function name = valid(text, replacement, prefix)
name = regexprep(strtrim(text), {'\s+([a-z])', '\s', '[^a-zA-Z0-9_]'}, {'${upper($1)}', '', replacement});
if iskeyword(name)
    name = [prefix, upper(name(1)), name(2:end)];
elseif isempty(name) || ~isletter(name(1))
    name = [prefix, name];
end
name = substring(name, 1, min(numel(name), namelengthmax));
end
