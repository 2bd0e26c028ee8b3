function pattern = regexptranslate(kind, text)
%REGEXPTRANSLATE  A regular expression for TEXT itself ('escape'), or for a file pattern with * and ? ('wildcard').
if strcmp(kind, 'escape')
    pattern = regexprep(text, '[][$.?*+^|(){}\\-]', '\\$0');
elseif strcmp(kind, 'wildcard')
    pattern = regexprep(text, {'[][$.+^|(){}\\]', '\*', '\?'}, {'\\$0', '.*', '.'});
else
    __fault__('MATLAB:regexptranslate:invalidOperation', 'The translation must be ''escape'' or ''wildcard''.');
end
end
