function [z, centre, spread] = zscore(x, weight, dim)
%ZSCORE  X less its mean, divided by its standard deviation. Takes the arguments of std.
if nargin < 2
    weight = 0;
end
if nargin < 3
    dim = __dim__(x);
end
centre = mean(x, dim);
spread = std(x, weight, dim);
z = (x - centre) ./ (spread + (spread == 0));
end
