function identifier = validation_identifier(mnemonic, name, varargin)
%VALIDATION_IDENTIFIER  An error identifier that includes the name of the checking function, if one is given.
if nargin > 1 && ischar(name) && ~isempty(name)
    identifier = ['MATLAB:', name, ':', mnemonic];
else
    identifier = ['MATLAB:', mnemonic];
end
end
