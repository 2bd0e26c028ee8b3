function tf = omits_nan(varargin)
%OMITS_NAN  Whether the options ask to skip NaN.
tf = has_option('omitnan', varargin{:}) || has_option('omitmissing', varargin{:});
end
