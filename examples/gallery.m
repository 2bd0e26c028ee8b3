% Draws each kind of plot:  fauve run examples/gallery.m --figures gallery

t = linspace(0, 4 * pi, 200);
[x, y, z] = peaks(31);

figure(1);
plot(t, exp(-t / 6) .* sin(t), t, exp(-t / 6) .* cos(t), '--', 'LineWidth', 1.2);
hold on
plot(t(1:10:end), exp(-t(1:10:end) / 6), 'ko', 'MarkerFaceColor', 'y');
xline(2 * pi, ':', 'one period');
grid on
title('A damped oscillator, e^{-t/\tau} sin(\omega_0 t)');
xlabel('Time (s)');
ylabel('Displacement (\mum)');
legend('sine', 'cosine', 'envelope');

figure(2);
sgtitle('Lines');
subplot(2, 3, 1);
n = 2 .^ (2:12);
loglog(n, 1 ./ n, 'o-', n, 3 ./ n .^ 2, 's-');
grid on, title('loglog'), legend('O(h)', 'O(h^2)');
subplot(2, 3, 2);
stem(0:15, 0.8 .^ (0:15) .* cos(0:15), 'filled'), title('stem');
subplot(2, 3, 3);
stairs(0:10, 1e5 * sqrt(0:10)), title('stairs');
subplot(2, 3, 4);
errorbar(1:6, [2 3.5 4.1 4.4 5.6 5.9], [0.3 0.5 0.2 0.6 0.4 0.3], 'o-'), xlim([0 7]), title('errorbar');
subplot(2, 3, 5);
polarplot(t, abs(sin(2 * t) .* cos(2 * t))), title('polarplot');
subplot(2, 3, 6);
yyaxis left, plot(t, sin(t)), ylabel('Signal');
yyaxis right, plot(t, 50 * t .^ 2), ylabel('Energy'), title('yyaxis');

figure(3);
tiledlayout(2, 3);
sales = [5 7 3; 6 8 4; 9 6 5; 7 9 8];
nexttile, bar(sales), title('bar'), ylim([0 12]);
set(gca, 'XTickLabel', {'North', 'East', 'South', 'West'});
legend({'2021', '2022', '2023'}, 'Orientation', 'horizontal', 'Location', 'north');
nexttile, barh(sales, 'stacked'), title('barh');
nexttile, histogram(randn(2000, 1)), hold on, histogram(2 + randn(1000, 1)), title('histogram');
nexttile, area(sales), title('area');
nexttile, pie([35 25 22 18], [0 0 1 0]), title('pie');
nexttile, scatter(randn(150, 1), randn(150, 1), 10 + 50 * rand(150, 1), rand(150, 1), 'filled'), title('scatter');

figure(4);
tiledlayout(2, 3);
nexttile, imagesc(z), colorbar, title('imagesc');
nexttile, contour(x, y, z, 'ShowText', 'on'), title('contour');
nexttile, contourf(x, y, z), colorbar, title('contourf');
nexttile, pcolor(x, y, z), shading interp, colormap(gca, 'hot'), title('pcolor');
[u, v] = gradient(z(1:2:end, 1:2:end));
nexttile, quiver(x(1:2:end, 1:2:end), y(1:2:end, 1:2:end), u, v), axis image, title('quiver');
nexttile, imshow(cat(3, mat2gray(x), mat2gray(z), mat2gray(y))), title('imshow');

figure(5);
surf(x, y, z), colorbar, xlabel('x'), ylabel('y'), zlabel('Height'), title('surf');

figure(6);
tiledlayout(2, 3);
nexttile, meshc(x, y, z), title('meshc');
nexttile, plot3(sin(3 * t), cos(3 * t), t), grid on, title('plot3');
nexttile, scatter3(randn(99, 1), randn(99, 1), 1:99, 20, 1:99, 'filled'), title('scatter3');
nexttile, bar3(sales), title('bar3');
[a, b, c] = meshgrid(-2:0.2:2);
nexttile, slice(a, b, c, a .* exp(-a .^ 2 - b .^ 2 - c .^ 2), 0.8, 2, -1), title('slice');
nexttile, isosurface(a, b, c, (sqrt(a .^ 2 + b .^ 2) - 1.3) .^ 2 + c .^ 2, 0.3), axis equal, title('isosurface');

figure(7);
subplot(1, 2, 1);
fill([t, fliplr(t)], [sin(t) + 0.3, fliplr(sin(t)) - 0.3], 'b', 'FaceAlpha', 0.2, 'EdgeColor', 'none');
line(t, sin(t));
patch([1 5 3], [1.5 1.5 2.5], [0; 1; 2]);
rectangle('Position', [7 1.6 4 0.8], 'Curvature', 0.5, 'FaceColor', '#ffe0b0');
text(9, 2, '\alpha \leq \beta', 'HorizontalAlignment', 'center');
title('fill, patch and text');
subplot(1, 2, 2);
spy(kron(eye(6), ones(5)) + diag(ones(20, 1), 10)), title('spy');
