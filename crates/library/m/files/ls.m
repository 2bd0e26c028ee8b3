function text = ls(varargin)
%LS  The names of the files that dir lists, a line each, without the hidden ones.
listing = dir(varargin{:});
names = {listing.name};
names = names(~startsWith(names, '.'));
if nargout > 0
    text = sprintf('%s\n', names{:});
else
    fprintf('%s\n', names{:});
end
end
