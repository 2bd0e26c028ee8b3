% Interpolation on grids and scattered points, hulls and triangulations.
x = varying([0 1 2.5 4 5]); v = varying([1 3 2 6 5]); q = varying([-1 0.4 2.5 4.7]); V = magic(4);
show(interp1(x, v, q), interp1(x, v', q', 'nearest'), interp1(x, v, q, 'linear', 'extrap'), interp1(x, [v; -v]', q, 'linear', 0), interp1(v, [1.5 2; 3 4.5]), interp1(flip(x), v * 1i, q(2:end)))
show(interp1(x, v, q, 'previous'), interp1(x, v, q, 'pchip', 'extrap'), interp1(x, v, q, 'spline', 'extrap'), ppval(interp1(x, v, 'linear', 'pp'), q), interpft(v, 8), interpft(V, 3))
[b, c] = unmkpp(spline(x, [0 v 1])); show(b, c, spline(x, [v; x], q), pchip(x, v, q), ppval(mkpp([0 2 5], [1 0 1; 0 2 5]), q))
expect(interp1(1:4, [1 4 9 16], [1.5 2.5 5], 'cubic'), [2.25 6.25 NaN]); expect(makima(1:5, [0 0 0 1 1], [1.5 2.5]), [0 0]); expect(interp1q([0; 2], [0; 4], 1), 2); expect(interp1(x, single(v), 0.5, '*lin'), single(2))
show(interp2(V, [1.5 2.2 9], [3 1.1 1]), interp2(1:4, 2:2:8, V, [1.5 2.2], [3; 7], 'nearest'), interp2(V(1:2, 1:2)), interp2(V, 2.3, 3.6, 'spline'), interp2(V, 0, 1, 'linear', -1))
[X, Y] = meshgrid(1:4); expect(interp2(X, Y, X .^ 2 .* Y, [1.2 3.5], [2.5 3.9], 'bicubic'), [1.2 3.5] .^ 2 .* [2.5 3.9])
T = reshape(1:24, 2, 3, 4) .^ 2; show(interp3(T, 1.5, 1.2, 3.7), interpn(T, [1.5 2], [1.2 3], [3.7 1]), interpn(1:4, 1:4, V, 1.5, 2.25))
F = griddedInterpolant(x, v); expect(F([0.5 6]), [2 4]); G = griddedInterpolant({1:4, 1:4}, V, 'nearest', 'none'); expect(G([1.2 2.9; 0 0]), [3; NaN]); G.Values = -V; expect(G({1:2, 1}), [-16; -5])
a = varying([0 4 4 0 1 2.5 3]'); b = varying([0 0 3 3.5 1 2 0.5]'); plane = 2 * a - b;
show(sortrows(sort(delaunay(a, b), 2)), sortrows(sort(delaunayn([a b]), 2)), griddata(a, b, a .* b, [1; 2; 5], [2; 1; 1]), dsearchn([a b], [1 2; 9 9]), rectint([0 0 2 2], [1 1 3 3; 5 5 1 1]))
[in, on] = inpolygon([1 4 5], [1 1 1], a(1:4), b(1:4)); show(in, on, polyarea(a(1:4), b(1:4)))
[k, area] = convhull(a, b); expect([k; area], [1; 2; 3; 4; 1; 13]); [X, Y] = meshgrid(0:0.1:0.4); expect(size(delaunay(X + 0.3 * Y, Y - 0.3 * X)), [32 3]); expect(numel(convhull(X, Y, 'Simplify', true)), 5)
[X, Y, Z] = ndgrid(0:2); [~, volume] = convhulln([X(:) Y(:) Z(:)]); expect(volume, 8); expect(size(delaunay([0 0 0; eye(3); 0.2 0.2 0.2])), [4 4]); [t, w] = tsearchn([0 0; 1 0; 0 1], 1:3, [0.25 0.5; 2 2]); expect([t w], [1 0.25 0.25 0.5; NaN(1, 4)])
expect(griddata(a, b, plane, [1 2], [2; 1], 'cubic'), [0 2; 1 3]); expect(griddata(a, b, plane, 1, 1, 'v4'), 1); F = scatteredInterpolant(a, b, plane); expect(F([2 9], [1 1]), [3 17], 1e-9)
pp = spline(x, v); show(ppval(ppder(pp), q), ppval(ppint(pp), q), rotx(30), roty(30), rotz(30))
expect(fnval(fnder(mkpp([0 1], [1 0 0]), 2), 0.5), 2); P = [0 0 0; eye(3); 1 1 1]; expect(griddata(P(:, 1), P(:, 2), P(:, 3), P * [1; 2; 3], 0.3, 0.4, 0.5), 2.6); expect(griddatan(P, 1:5, [1 0.1 0], 'near'), 2)
P = [0 0; 2 0; 2 2; 0 2; 1 1]; [V, c] = voronoin(P); expect(sortrows(V(c{5}, :)), [0 1; 1 0; 1 2; 2 1]); [vx, ~] = voronoi(P(:, 1), P(:, 2)); expect(size(vx), [2 8]); D = delaunayTriangulation(P); expect([size(D) size(edges(D))], [4 3 8 2]); expect(sort(D(pointLocation(D, [1 0.5]), :)), [1 2 5])
