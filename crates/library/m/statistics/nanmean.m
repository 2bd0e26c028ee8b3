function m = nanmean(x, varargin)
%NANMEAN  mean with the option 'omitnan'.
m = mean(x, varargin{:}, 'omitnan');
end
