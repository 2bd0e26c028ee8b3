function M = csvread(file, varargin)
%CSVREAD  Reads comma-separated numbers. CSVREAD(FILE, R, C) skips R rows and C columns, and a range may follow.
if nargin > 3
    M = dlmread(file, ',', varargin{3});
else
    M = dlmread(file, ',', varargin{:});
end
end
