function y = flintmax(varargin)
%FLINTMAX  The end of the run of whole numbers that a double holds exactly, or a single with FLINTMAX('single').
if strcmp(class_option('double', varargin{:}), 'single')
    y = single(16777216);
else
    y = 9007199254740992;
end
end
