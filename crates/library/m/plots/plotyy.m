function [both, left, right] = plotyy(x1, y1, x2, y2, left_plot, right_plot)
%PLOTYY  Draws Y1 over X1 against a y axis at the left, and Y2 over X2 against one at the right. The names or handles
%   of plotting functions may follow.
if nargin < 5
    left_plot = @plot;
end
if nargin < 6
    right_plot = left_plot;
end
first = newplot();
lines = feval(left_plot, x1, y1);
yyaxis('right');
second = gca();
right = feval(right_plot, x2, y2);
yyaxis('left');
if nargout > 0
    both = [first, second];
    left = lines;
end
end
