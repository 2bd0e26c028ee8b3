function v = kept_values(v, varargin)
%KEPT_VALUES  The column V, without NaN if the options say 'omitnan'.
if omits_nan(varargin{:})
    v = v(~isnan(v), 1);
end
end
