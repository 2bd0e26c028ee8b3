function [code, name, parameters] = kernel_declaration(code, keyword, name)
%KERNEL_DECLARATION  The name and the parameter list of the kernel that KEYWORD declares in CODE. NAME may be empty.
bare = regexprep(code, '//[^\n]*|/\*.*?\*/', ' ');
heads = regexp(bare, [keyword, '\s[^;{}]*?void\s+\w+\s*\('], 'match');
name = only_kernel(regexprep(heads, '^.*?(\w+)\s*\($', '$1'), name);
found = regexp(bare, ['void\s+', name, '\s*\(([^)]*)\)'], 'tokens', 'once');
parameters = found{1};
end
