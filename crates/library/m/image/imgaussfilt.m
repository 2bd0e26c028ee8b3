function B = imgaussfilt(A, varargin)
%IMGAUSSFILT  Blurs an image with a Gaussian of the deviation SIGMA (0.5). Takes 'FilterSize' and 'Padding'.
varargin = spelled_out({'filtersize', 'padding', 'filterdomain', 'replicate', 'symmetric', 'circular', 'auto', ...
    'spatial', 'frequency'}, varargin{:});
sigma = double(parameter(1, 0.5, varargin{:}));
count = option_value('filtersize', 2 * ceil(2 * sigma) + 1, varargin{:});
border = option_value('padding', 'replicate', varargin{:});
B = imfilter(double(A), gaussian_weights(sigma(1), count(1)), border);
B = __cast__(imfilter(B, gaussian_weights(sigma(end), count(end)).', border), class(A));
end
