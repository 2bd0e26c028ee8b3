function w = nuttallwin(n, varargin)
%NUTTALLWIN  A column of N weights of Nuttall's window. Takes 'periodic'.
w = cosine_window([0.3635819, 0.4891775, 0.1365995, 0.0106411], n, varargin{:});
end
