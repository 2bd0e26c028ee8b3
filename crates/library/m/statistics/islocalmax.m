function [tf, prominence] = islocalmax(x, varargin)
%ISLOCALMAX  Which elements are peaks along DIM, the middle one of a flat peak, and their prominences.
%   Takes 'MinProminence', 'MinSeparation' and 'MaxNumExtrema'.
[dim, options] = leading_dimension(x, varargin{:});
check_names({'minprominence', 'minseparation', 'maxnumextrema'}, options{:});
[tf, prominence] = __lanes__(@(lane) lane_peaks(double(lane), options{:}), x, dim);
end

function [tf, all_prominences] = lane_peaks(v, varargin)
%#preallocated
[first, last, prominence] = peaks_of(v);
at = floor((first + last) / 2);
all_prominences = zeros(numel(v), 1);
all_prominences(at) = prominence;
at = at(prominence >= option_value('minprominence', 0, varargin{:}), 1);
if has_option('minseparation', varargin{:})
    at = at(spaced_peaks(at, all_prominences(at), option_value('minseparation', 0, varargin{:})), 1);
end
if has_option('maxnumextrema', varargin{:})
    [~, order] = maxk(all_prominences(at), option_value('maxnumextrema', Inf, varargin{:}), 1);
    at = at(order);
end
tf = false(numel(v), 1);
tf(at) = true;
end
