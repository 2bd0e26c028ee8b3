function type = property_type(name)
%PROPERTY_TYPE  The type of a graphics property. The recorder converts its answer to that.
if ~__isconstant__(name)
    name = '';
end
switch lower(name)
    case {'parent', 'children', 'currentaxes', 'currentfigure', 'legend'}
        type = 'double(:,1)';
    case {'title', 'subtitle', 'xlabel', 'ylabel', 'zlabel', 'label', 'xaxis', 'yaxis', 'zaxis', 'number', ...
            'linewidth', 'markersize', 'fontsize', 'numbins', 'binwidth', 'barwidth', 'facealpha', ...
            'colororderindex'}
        type = 'double(1,1)';
    case {'xlim', 'ylim', 'zlim', 'clim', 'view', 'limits', 'binlimits'}
        type = 'double(1,2)';
    case {'screensize', 'outerposition', 'paperposition', 'tightinset', 'extent'}
        type = 'double(1,4)';
    case {'position', 'xtick', 'ytick', 'ztick', 'ticks', 'values', 'binedges', 'bincounts', 'levellist', ...
            'xendpoints', 'yendpoints'}
        type = 'double(1,:)';
    case {'xdata', 'ydata', 'zdata', 'vertices', 'faces', 'contourmatrix', 'colormap', 'colororder', 'value'}
        type = 'double(:,:)';
    case 'cdata'
        type = 'double(:,:,:)|uint8(:,:,:)';
    case {'type', 'tag', 'name', 'displayname', 'visible', 'units', 'nextplot', 'linestyle', 'marker', 'xscale', ...
            'yscale'}
        type = 'char(1,:)';
    case {'color', 'facecolor', 'edgecolor', 'markerfacecolor', 'markeredgecolor'}
        type = 'double(1,3)|char(1,:)';
    case {'string', 'xticklabel', 'yticklabel', 'zticklabel', 'ticklabels', 'userdata'}
        type = 'double(:,:)|char(:,:)|cell(:,:){char(:,:)|double(:,:)}';
    otherwise
        type = 'double(:,:)|char(:,:)';
end
end
