function tf = has_option(name, varargin)
%HAS_OPTION  Whether one of the arguments is the text NAME, in any case.
tf = false;
for k = 1:numel(varargin)
    tf = tf || is_option(varargin{k}, name);
end
end
