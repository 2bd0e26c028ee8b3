classdef delaunayTriangulation
    %DELAUNAYTRIANGULATION  The Points and the ConnectivityList of delaunay, which indexing reads. Its methods are size,
    %   edges, circumcenter, convexHull, pointLocation and nearestNeighbor.
    properties (SetAccess = private)
        Points
        ConnectivityList
    end

    methods
        function mesh = delaunayTriangulation(varargin)
            if nargin > 1 && ~iscolumn(varargin{1})
                __fault__('fauve:delaunayTriangulation:constraints', 'Constrained edges are not supported.');
            end
            mesh.Points = point_rows(varargin{:});
            mesh.ConnectivityList = delaunay(mesh.Points);
        end

        function result = subsref(mesh, index)
            if strcmp(index(1).type, '()')
                result = mesh.ConnectivityList(index(1).subs{:});
            else
                result = builtin('subsref', mesh, index);
            end
        end

        function varargout = size(mesh, varargin)
            [varargout{1:max(nargout, 1)}] = size(mesh.ConnectivityList, varargin{:});
        end

        function E = edges(mesh)
            T = mesh.ConnectivityList;
            E = unique(sort(reshape(T(:, nchoosek(1:size(T, 2), 2)), [], 2), 2), 'rows');
        end

        function [centres, radii] = circumcenter(mesh)
            centres = circumcentres(mesh.Points, mesh.ConnectivityList);
            radii = root(sumsq(centres - mesh.Points(mesh.ConnectivityList(:, 1), :), 2));
        end

        function [k, measure] = convexHull(mesh)
            [k, measure] = convhull(mesh.Points);
        end

        function [t, shares] = pointLocation(mesh, varargin)
            [t, shares] = tsearchn(mesh.Points, mesh.ConnectivityList, point_rows(varargin{:}));
        end

        function [k, distance] = nearestNeighbor(mesh, varargin)
            [k, distance] = dsearchn(mesh.Points, point_rows(varargin{:}));
        end
    end
end
