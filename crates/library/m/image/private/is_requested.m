function tf = is_requested(name, varargin)
%IS_REQUESTED  Whether one of the arguments is the text NAME, or a cell that holds it.
tf = false;
for k = 1:numel(varargin)
    if iscell(varargin{k})
        tf = tf || has_option(name, varargin{k}{:});
    else
        tf = tf || is_option(varargin{k}, name);
    end
end
end
