function m = nanmedian(x, varargin)
%NANMEDIAN  median with the option 'omitnan'.
m = median(x, varargin{:}, 'omitnan');
end
