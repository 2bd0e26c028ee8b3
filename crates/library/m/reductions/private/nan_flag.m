function flag = nan_flag(flag, varargin)
%NAN_FLAG  'omitnan' or 'includenan', as the options ask; FLAG if they do not.
if omits_nan(varargin{:})
    flag = 'omitnan';
elseif has_option('includenan', varargin{:}) || has_option('includemissing', varargin{:})
    flag = 'includenan';
end
end
