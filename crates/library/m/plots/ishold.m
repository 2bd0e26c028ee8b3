function held = ishold(ax)
%ISHOLD  Whether axes keep what they show when a plot is added.
if nargin < 1
    ax = gca();
end
held = strcmp(get(ax(1), 'NextPlot'), 'add');
end
