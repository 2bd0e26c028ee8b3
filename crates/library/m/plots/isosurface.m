function [faces, vertices] = isosurface(varargin)
%ISOSURFACE  The triangles where a volume has a level: ISOSURFACE(V, LEVEL) or ISOSURFACE(X, Y, Z, V, LEVEL). One
%   output is a struct for patch; with none, it draws them. They come from marching tetrahedra.
parts = __service__('isosurface', 'pure', {'cell(1,2){double(:,3)}'}, varargin{:});
if nargout == 0
    patch('Faces', parts{1}, 'Vertices', parts{2}, 'FaceColor', [0.11 0.72 0.70], 'EdgeColor', 'none');
    view(3);
    light();
elseif nargout == 1
    faces = struct('vertices', parts{2}, 'faces', parts{1});
else
    [faces, vertices] = parts{:};
end
end
