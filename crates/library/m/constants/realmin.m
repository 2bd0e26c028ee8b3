function y = realmin(varargin)
%REALMIN  The smallest positive normalised double, or single with REALMIN('single').
if strcmp(class_option('double', varargin{:}), 'single')
    y = single(1.1754943508222875e-38);
else
    y = 2.2250738585072014e-308;
end
end
