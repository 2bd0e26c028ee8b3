classdef scatteredInterpolant
    %SCATTEREDINTERPOLANT  F = scatteredInterpolant(X, Y, V, METHOD, EXTRAPOLATION) interpolates as griddata does.
    %   The points may be the rows of one matrix. EXTRAPOLATION is 'linear', 'nearest' or 'none'.
    properties
        Points
        Values
        Method
        ExtrapolationMethod
    end

    methods
        function F = scatteredInterpolant(varargin)
            given = leading_values(varargin{:});
            F.Points = [given{1:end - 1}];
            F.Values = given{end};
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
coordinates = varargin;
if iscell(varargin{1})
    coordinates = varargin{1};
    [coordinates{:}] = ndgrid(coordinates{:});
end
result = scattered_values(F.Points, F.Values(:), point_rows(coordinates{:}), F.Method, F.ExtrapolationMethod);
if numel(coordinates) > 1
    result = reshape(result, size(coordinates{1}));
end
end
