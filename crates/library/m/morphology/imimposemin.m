function J = imimposemin(I, BW, varargin)
%IMIMPOSEMIN  An image whose only regional minima are where BW is set. Takes a connectivity.
range = getrangefromclass(I);
[low, high] = deal(choose(isfloat(I), -Inf, range(1)), choose(isfloat(I), Inf, range(2)));
spread = double(max(I(:))) - double(min(I(:)));
marker = where(BW ~= 0, low, high);
raised = double(I) + choose(isfloat(I), choose(spread == 0, 0.1, spread / 1000), 1);
J = __cast__(-imreconstruct(-marker, -min(raised, marker), varargin{:}), class(I));
end
