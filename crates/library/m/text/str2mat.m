function text = str2mat(varargin)
%STR2MAT  Stacks texts as rows padded with spaces. Superseded by char.
text = char(varargin{:});
end
