function describe(varargin)
for k = 1:nargin
    fprintf('[%s]', inputname(k));
end
fprintf('\n');
end
