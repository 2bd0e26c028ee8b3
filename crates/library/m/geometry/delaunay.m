function T = delaunay(varargin)
%DELAUNAY  The Delaunay triangles of (X, Y), or tetrahedra of (X, Y, Z), each a row of point numbers.
%   The points may be the rows of one matrix.
P = point_rows(varargin{:});
if size(P, 2) == 2
    T = flipped_to_delaunay(P, swept_triangles(P));
else
    T = delaunayn(P);
end
end

function T = flipped_to_delaunay(P, corners)
%#preallocated
coder.inline('never');
% Half-edge E runs from CORNERS(E) to the next corner of its triangle, and TWIN(E) back.
n = numel(corners);
ends = corners([2, 3, 1], :);
[keys, order] = sort(min(corners(:), ends(:)) * size(P, 1) + max(corners(:), ends(:)), 1);
twin = zeros(n, 1);
shared = find(diff(keys, 1, 1) == 0);
twin(order([shared; shared + 1])) = order([shared + 1; shared]);
pending = (1:n)';
is_pending = true(n, 1);
count = n;
while count > 0
    e = pending(count);
    count = count - 1;
    is_pending(e) = false;
    f = twin(e);
    if f == 0 || ~in_circle(P, corners(e), corners(f), corners(behind(e)), corners(behind(f)))
        continue;
    end
    % The two half-edges take over outer edges, and those behind them become the new diagonal.
    [corners(e), corners(f)] = deal(corners(behind(f)), corners(behind(e)));
    [twin(e), twin(f)] = deal(twin(behind(f)), twin(behind(e)));
    [twin(behind(e)), twin(behind(f))] = deal(behind(f), behind(e));
    for edge = [e, f, behind(behind(e)), behind(behind(f))]
        if twin(edge) > 0
            twin(twin(edge)) = edge;
        end
        if ~is_pending(edge)
            count = count + 1;
            pending(count) = edge;
            is_pending(edge) = true;
        end
    end
end
% Rounding leaves slivers along a straight side of the hull.
is_sliver = @(a, b, c) turn_of(P, a, b, c) <= 1e-13 * (lift(P, a, b) + lift(P, a, c));
T = corners(:, ~__map__(is_sliver, corners(1, :), corners(2, :), corners(3, :))).';
end

function e = behind(e)
e = choose(mod(e, 3) == 1, e + 2, e - 1);
end

function tf = in_circle(P, a, b, c, d)
% Clearly inside, so that rounding cannot flip the diagonal of a square back and forth.
terms = [lift(P, a, d) * turn_of(P, d, b, c), lift(P, b, d) * turn_of(P, d, c, a), lift(P, c, d) * turn_of(P, d, a, b)];
tf = sum(terms) > 1e-12 * sum(abs(terms)) && turn_of(P, a, d, c) > 0 && turn_of(P, b, c, d) > 0;
end

function r = lift(P, a, d)
r = (P(a, 1) - P(d, 1)) ^ 2 + (P(a, 2) - P(d, 2)) ^ 2;
end
