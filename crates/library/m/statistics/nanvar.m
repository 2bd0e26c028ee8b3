function v = nanvar(x, varargin)
%NANVAR  var with the option 'omitnan'.
v = var(x, varargin{:}, 'omitnan');
end
