function options = statset(varargin)
%STATSET  Options for nlinfit, as optimset makes them.
options = optimset(varargin{:});
end
