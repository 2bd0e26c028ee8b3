function s = nanstd(x, varargin)
%NANSTD  std with the option 'omitnan'.
s = std(x, varargin{:}, 'omitnan');
end
