classdef griddedInterpolant
    %GRIDDEDINTERPOLANT  F = griddedInterpolant(X1, ..., V, METHOD, EXTRAPOLATION) interpolates as interpn does.
    %   The grid may be a cell of vectors, or left out. F takes coordinates, rows of points, or a cell of vectors.
    %   EXTRAPOLATION is the same as METHOD, 'nearest' or 'none'.
    properties
        GridVectors
        Values
        Method
        ExtrapolationMethod
    end

    methods
        function F = griddedInterpolant(varargin)
            given = leading_values(varargin{:});
            V = given{end};
            points = {};
            if iscell(given{1})
                points = given{1};
            elseif isscalar(given)
                for d = coder.unroll(1:choose(surely(isvector(V)), 1, __rank__(V)))
                    points{d} = 1:choose(surely(isvector(V)), numel(V), size(V, d));
                end
            else
                for d = coder.unroll(1:numel(given) - 1)
                    points{d} = grid_vector(given{d}, d).';
                end
            end
            F.GridVectors = points;
            F.Values = V;
            F.Method = argument(numel(given) + 1, 'linear', varargin{:});
            F.ExtrapolationMethod = argument(numel(given) + 2, F.Method, varargin{:});
        end

        function result = subsref(F, index)
            if strcmp(index(1).type, '()')
                result = values_at(F, index(1).subs{:});
            else
                result = builtin('subsref', F, index);
            end
        end
    end
end

function result = values_at(F, varargin)
if iscell(varargin{1})
    queries = {};
    for d = coder.unroll(1:numel(varargin{1}))
        queries{d} = along_axis(varargin{1}{d}, d);
    end
    result = interpolated(F, queries);
elseif nargin > 2 || isscalar(F.GridVectors)
    result = interpolated(F, varargin);
elseif numel(F.GridVectors) == 2
    result = interpolated(F, {varargin{1}(:, 1), varargin{1}(:, 2)});
else
    result = interpolated(F, {varargin{1}(:, 1), varargin{1}(:, 2), varargin{1}(:, 3)});
end
end

function result = interpolated(F, queries)
if numel(queries) ~= numel(F.GridVectors)
    __fault__('MATLAB:griddedInterpolant:InvalidQuery', 'There must be a coordinate for each dimension.');
elseif ~has_option(F.ExtrapolationMethod, 'none', 'nearest', F.Method)
    __fault__('fauve:griddedInterpolant:extrapolation', 'This method of extrapolation is not supported.');
end
points = {};
is_outside = false;
for d = coder.unroll(1:numel(queries))
    points{d} = double(F.GridVectors{d}(:));
    nearest = clip(queries{d}, points{d}(1), points{d}(end));
    is_outside = is_outside | nearest ~= queries{d};
    queries{d} = choose(strcmp(F.ExtrapolationMethod, 'nearest'), nearest, queries{d});
end
result = gridded_values(points, choose(isscalar(points), F.Values(:), F.Values), queries, F.Method, 'extrap');
result(is_outside & strcmp(F.ExtrapolationMethod, 'none')) = NaN;
end
