function w = flattopwin(n, varargin)
%FLATTOPWIN  A column of N weights of the flat-top window. Takes 'periodic'.
w = cosine_window([0.21557895, 0.41663158, 0.277263158, 0.083578947, 0.006947368], n, varargin{:});
end
