% Functions and variables that a program names in text.
addpath(fullfile(pwd, 'helpers'));
here = fileparts(which('halve'));
path(path, [here, '/more']);
fprintf('%g %g\n', halve(5), triple(5));
rmpath(here);

f = inline('a*x^2 + sin(pi*b)');
g = inline('y - x', 'y', 'x');
h = vectorize(inline('1/t^2'));
fprintf('%g %g %g %g\n', f(2, 0, 3), feval(g, 5, 1), h([1 2]));
names = argnames(f);
fprintf('%s %s %s\n', [names{:}], strrep(formula(g), ' ', ''), vectorize('x*y.^2/3'));
k = fcnchk('x^2 + 1');
fprintf('%g %.4f %s\n', k(3), fzero('x^2 - 2', [0 2]), char(@halve));

for n = 1:3
    eval(['v' num2str(n) ' = n * 10;']);
    eval(sprintf('w%d = %s + v%i;', n, 'n', n));
end
fprintf('%d %d %d\n', v2, w3, eval(['w' int2str(1)]));

global method
method = 'halve';
for n = 1:100
    total = apply(n);
    if n == 99
        method = 'triple';
    end
end
fprintf('%g\n', total);

fprintf('%s\n', mat2str(str2num('1:3')), mat2str(str2num(sprintf('[%g, 2; -3 4e1]', total / 7))));
[value, ok] = str2num(['no', repmat('t', 1, total - 299)]);
fprintf('%d %d %s\n', isempty(value), ok, mat2str(str2num(dec2bin(total - 295)')));

limit = 4;
publish_result(total);
fprintf('%g %g\n', result, limit);
describe(limit, total + 1, result);

echo off
profile off
error(nargoutchk(0, 1, 1));
disp(nargoutchk(0, 1, 2));

for n = 1:total - 298
    field = char('a' + n);
    eval(['s.' field ' = v' num2str(n) ' + ' num2str(-n / 4) ';']);
    command = sprintf('w%d = w%d * 2;', n, n);
    eval(command);
end
fprintf('%g %g %g %g %g\n', s.b, s.c, w1, w2, 1 + eval([method '(2)']));
try
    eval(['z' num2str(total / 7) ' = 1;']);
catch failure
    disp(failure.identifier);
end

fprintf('%s %s\n', kind_of(1), kind_of({}));
order = total - 299;
disp(ones(order, order) * [1; 2; 3] + [1; 2; 3] * (2 * eye(order)));
fprintf('%g\n', forward('max', total, 301));

for n = 1:total
    eval(['u' num2str(n) ' = n^2;']);
end
line_of = vectorize(inline([num2str(total / 200) '*x^2 + 1']));
shifted = str2func(sprintf('@(t) t - %g', total));
fprintf('%g %g %g %g %g\n', u3, eval(sprintf('u%d + 1', total)), line_of([1 2]), shifted(1));

for n = 1:total - 298
    fprintf('%g\n', abs(1 + j));
    j = 2;
end
