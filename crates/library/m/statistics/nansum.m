function s = nansum(x, varargin)
%NANSUM  sum with the option 'omitnan'.
s = sum(x, varargin{:}, 'omitnan');
end
