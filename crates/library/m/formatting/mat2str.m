function text = mat2str(x, varargin)
%MAT2STR  A matrix as an expression. MAT2STR(X, DIGITS) sets the precision, and a last 'class' adds the class.
%#keeps-strings
text = __service__('mat2str', 'pure', {'char(1,:)'}, x, varargin{:});
end
