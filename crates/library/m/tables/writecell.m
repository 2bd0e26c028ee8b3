function writecell(C, file, varargin)
%WRITECELL  Writes a cell of numbers and texts to a text file. Takes writematrix's options.
writematrix(C, file, varargin{:});
end
