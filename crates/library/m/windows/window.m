function w = window(f, varargin)
%WINDOW  The window that the function F gives for a length and further arguments.
w = feval(f, varargin{:});
end
