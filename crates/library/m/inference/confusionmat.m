function [counts, order] = confusionmat(known, predicted, varargin)
%CONFUSIONMAT  How often each KNOWN class was PREDICTED as each, and the classes, which 'Order' may give.
[index, ~, order] = grp2idx([known(:); predicted(:)]);
if has_option('order', varargin{:})
    order = reshape(option_value('order', [], varargin{:}), [], 1);
    [~, index] = ismember([known(:); predicted(:)], order);
end
pairs = reshape(index, [], 2);
counts = accumarray(pairs(all(pairs > 0, 2), :), 1, [numel(order), numel(order)]);
end
