classdef Fixed
    %FIXED  An array of fixed-point numbers, with the bits that fauve's generated C gives.
    properties
        stored  % int64
        format  % [signed, word, fraction]
    end

    methods
        function y = Fixed(x, format, ~)
            % With a third argument, x is the stored integer.
            if ischar(format)
                format = format_named(format);
            end
            y.format = format;
            if nargin > 2
                y.stored = x;
            elseif isa(x, 'fauve.Fixed')
                y.stored = fit(x.stored, x.format(3) - format(3), format);
            elseif isfloat(x)
                y.stored = quantized(double(x), format);
            else
                y.stored = fit(int64(x), -format(3), format);
            end
        end

        function y = double(x)
            y = double(x.stored) * 2^-x.format(3);
        end

        function y = storedInteger(x)
            y = x.stored;
        end

        function y = subsindex(x)
            y = double(x) - 1;
        end

        function varargout = size(x, varargin)
            [varargout{1:max(nargout, 1)}] = size(x.stored, varargin{:});
        end

        function n = numel(x, varargin)
            n = numel(x.stored);
            if nargin > 1
                n = 1;
            end
        end

        function n = numArgumentsFromSubscript(~, ~, ~)
            n = 1;
        end

        function last = end(x, position, count)
            extents = [size(x.stored), ones(1, count)];
            last = extents(position);
            if position == count
                last = prod(extents(position:numel(extents)));
            end
        end

        function y = subsref(x, s)
            y = x;
            at = plain(s(1).subs);
            stored = x.stored;
            y.stored = stored(at{:});
        end

        function y = subsasgn(y, s, x)
            if ~isa(y, 'fauve.Fixed')
                y = subsasgn(y, s, double(x));
                return
            end
            at = plain(s(1).subs);
            stored = y.stored;
            if isa(x, 'double') && isequal(size(x), [0, 0])
                stored(at{:}) = [];
            else
                x = fauve.Fixed(x, y.format);
                stored(at{:}) = x.stored;
            end
            y.stored = stored;
        end

        function y = cat(dimension, varargin)
            y = varargin{find(cellfun(@(piece) isa(piece, 'fauve.Fixed'), varargin), 1)};
            for k = 1:numel(varargin)
                piece = fauve.Fixed(varargin{k}, y.format);
                varargin{k} = piece.stored;
            end
            y.stored = cat(dimension, varargin{cellfun(@(piece) any(size(piece)), varargin)});
        end

        function y = horzcat(varargin)
            y = cat(2, varargin{:});
        end

        function y = vertcat(varargin)
            y = cat(1, varargin{:});
        end

        function y = plus(a, b)
            [a, b] = aligned(a, b);
            y = result(a.stored + b.stored, a.format + [0, 1, 0]);
        end

        function y = minus(a, b)
            [a, b] = aligned(a, b);
            y = result(a.stored - b.stored, a.format + [0, 1, 0]);
        end

        function y = times(a, b)
            [a, b] = operands(a, b);
            y = result(a.stored .* b.stored, [a.format(1) || b.format(1), a.format(2:3) + b.format(2:3)]);
        end

        function y = rdivide(a, b)
            [y, a, b] = each('div', a, b);
            limits = fit([-1, 0, 1], -63, y.format, false);
            stored = y.stored;
            stored(b == 0) = limits(sign(a(b == 0)) + 2);
            y.stored = stored;
        end

        function y = mrdivide(a, b)
            if numel(b) == 1
                y = rdivide(a, b);
            else
                y = mldivide(b.', a.').';
            end
        end

        function y = mldivide(a, b)
            if numel(a) == 1
                y = rdivide(b, a);
            elseif size(a, 1) == size(a, 2)
                y = fauve.eliminated(a, b, fauve.as_real(0));
            else
                error('fauve:unsupported', 'Only square systems are simulated.');
            end
        end

        function y = inv(a)
            y = mldivide(a, eye(size(a, 1)));
        end

        function y = det(a)
            [~, y] = fauve.eliminated(a, zeros(size(a, 1), 0), fauve.as_real(0));
        end

        function y = mtimes(a, b)
            if numel(a) == 1 || numel(b) == 1
                y = times(a, b);
                return
            end
            y = zeros(size(a, 1), size(b, 2));
            for k = 1:size(a, 2)
                y = y + part(a, ':', k) .* part(b, k, ':');
            end
        end

        function y = power(x, exponent)
            if isa(exponent, 'fauve.Fixed')
                y = exp(exponent .* log(x));
            elseif exponent == 0.5
                y = sqrt(x);
            elseif exponent ~= fix(exponent)
                y = exp(log(x) .* exponent);
                if exponent > 0
                    y = y .* sign(x);
                end
            elseif exponent == 0
                y = fauve.Fixed(ones(size(x)), x.format);
            elseif exponent < 0
                y = 1 ./ x .^ -exponent;
            else
                y = x;
                for k = 2:exponent
                    y = y .* x;
                end
            end
        end

        function y = mpower(x, exponent)
            if numel(x) == 1
                y = x .^ exponent;
                return
            end
            y = x;
            for k = 2:exponent
                y = y * x;
            end
        end

        function y = uminus(x)
            y = result(-x.stored, x.format);
        end

        function y = abs(x)
            y = result(abs(x.stored), x.format);
        end

        function y = sign(x)
            y = fauve.Fixed(sign(x.stored), [1, 8, 0]);
        end

        function y = sum(x, varargin)
            y = 0;
            for slice = slices(x, varargin{:})
                y = y + slice{1};
            end
        end

        function y = prod(x, varargin)
            y = 1;
            for slice = slices(x, varargin{:})
                y = y .* slice{1};
            end
        end

        function y = cumsum(x, varargin)
            [y, dimension] = slices(x, varargin{:});
            for k = 2:numel(y)
                y{k} = y{k - 1} + y{k};
            end
            y = cat(dimension, y{:});
        end

        function x = diff(x, order, varargin)
            if nargin < 2 || isempty(order)
                order = 1;
            end
            for k = 1:order
                [parts, dimension] = slices(x, varargin{:});
                x = cat(dimension, parts{2:end}) - cat(dimension, parts{1:end - 1});
            end
        end

        function y = var(x, is_population, varargin)
            n = numel(slices(x, varargin{:}));
            is_sample = n > 1 && (nargin < 2 || ~any(is_population));
            y = sum((x - mean(x, varargin{:})) .^ 2, varargin{:}) ./ (n - is_sample);
        end

        function y = std(varargin)
            y = sqrt(var(varargin{:}));
        end

        function y = median(x, varargin)
            parts = slices(sort(x, varargin{:}), varargin{:});
            low = parts{ceil(numel(parts) / 2)};
            high = parts{floor(numel(parts) / 2) + 1};
            alike = sign(low) == sign(high);
            y = (high + (low - high) ./ 2) .* (alike & low < 0) + (low + (high - low) ./ 2) .* (alike & low >= 0) ...
                + (low + high) ./ 2 .* ~alike;
        end

        function y = norm(x, p)
            if nargin < 2
                p = 2;
            end
            if strcmp(p, 'fro') || (isvector(x) && isequal(p, 2))
                y = sqrt(sum(part(x, ':') .^ 2));
            elseif isvector(x) && isequal(p, 1)
                y = sum(abs(x));
            elseif isvector(x) && (isequal(p, Inf) || strcmpi(p, 'inf'))
                y = max(abs(x));
            else
                error('fauve:unsupported', 'This norm is not simulated.');
            end
        end

        function y = polyval(p, x)
            y = fauve.as_real(zeros(size(x))) + part(p, 1);
            for k = 2:numel(p)
                y = y .* x + part(p, k);
            end
        end

        function y = conv(a, b)
            y = fauve.as_real(zeros(numel(a) + numel(b) - 1, 1));
            for k = 1:numel(b)
                y = y + [zeros(k - 1, 1); part(a, ':') .* part(b, k); zeros(numel(b) - k, 1)];
            end
            if (numel(a) > numel(b) && size(a, 1) == 1) || (numel(a) <= numel(b) && size(b, 1) == 1)
                y = y.';
            end
        end

        function [y, state] = filter(b, a, x, state)
            n = max(numel(a), numel(b));
            if nargin < 4 || isempty(state)
                state = zeros(n - 1, 1);
            end
            b = [part(b, ':'); zeros(n - numel(b), 1)] ./ part(a, 1);
            a = [part(a, ':'); zeros(n - numel(a), 1)] ./ part(a, 1);
            if ~isvector(x)
                error('fauve:unsupported', 'Only the filter of a vector is simulated.');
            end
            [y, dimension] = slices(fauve.as_real(x));
            state = fauve.as_real([part(state, ':'); 0]);
            for k = 1:numel(y)
                in = y{k};
                y{k} = part(b, 1) .* in + part(state, 1);
                state = state + b .* in - a .* y{k};
                state = [part(state, 2:n, 1); 0];
            end
            y = cat(dimension, y{:});
            state = part(state, 1:n - 1, 1);
        end

        function y = mean(x, varargin)
            y = sum(x, varargin{:});
            y = y ./ (numel(x) / numel(y));
        end

        function y = dot(a, b)
            y = sum(part(a, ':') .* part(b, ':'));
        end

        function y = log(x)
            [y, x] = each('log', x, x);
            stored = y.stored;
            stored(x <= 0) = fit(-1, -63, y.format, false);
            y.stored = stored;
        end

        function y = atan2(a, b)
            y = each('atan2', a, b);
        end

        function y = atan(x)
            y = atan2(x, 1);
        end

        function y = tan(x)
            y = sin(x) ./ cos(x);
        end

        function y = asin(x)
            y = atan2(x, sqrt(1 - x .* x));
        end

        function y = acos(x)
            y = atan2(sqrt(1 - x .* x), x);
        end

        function y = sinh(x)
            y = (exp(x) - exp(-x)) .* 0.5;
        end

        function y = cosh(x)
            y = (exp(x) + exp(-x)) .* 0.5;
        end

        function y = tanh(x)
            small = exp(-abs(x)) .^ 2;
            y = (1 - small) ./ (1 + small) .* sign(x);
        end

        function y = log2(x)
            y = log(x) .* (1 / log(2));
        end

        function y = log10(x)
            y = log(x) .* (1 / log(10));
        end

        function y = hypot(a, b)
            y = sqrt(fauve.as_real(a).^2 + fauve.as_real(b).^2);
        end

        function y = sqrt(x)
            y = each('sqrt', x, x);
        end

        function y = sin(x)
            y = each('sin', x, x);
        end

        function y = cos(x)
            y = each('cos', x, x);
        end

        function y = exp(x)
            y = each('exp', x, x);
        end

        function y = floor(x)
            y = fauve.Fixed(floor(double(x)), [x.format(1), max(x.format(2) - x.format(3) + 1, 2), 0]);
        end

        function y = ceil(x)
            y = fauve.Fixed(ceil(double(x)), [x.format(1), max(x.format(2) - x.format(3) + 1, 2), 0]);
        end

        function y = round(x)
            y = fauve.Fixed(round(double(x)), [x.format(1), max(x.format(2) - x.format(3) + 1, 2), 0]);
        end

        function y = fix(x)
            y = fauve.Fixed(fix(double(x)), [x.format(1), max(x.format(2) - x.format(3) + 1, 2), 0]);
        end

        function y = eq(a, b)
            [a, b] = aligned(a, b);
            y = eq(a.stored, b.stored);
        end

        function y = ne(a, b)
            [a, b] = aligned(a, b);
            y = ne(a.stored, b.stored);
        end

        function y = lt(a, b)
            [a, b] = aligned(a, b);
            y = lt(a.stored, b.stored);
        end

        function y = le(a, b)
            [a, b] = aligned(a, b);
            y = le(a.stored, b.stored);
        end

        function y = gt(a, b)
            [a, b] = aligned(a, b);
            y = gt(a.stored, b.stored);
        end

        function y = ge(a, b)
            [a, b] = aligned(a, b);
            y = ge(a.stored, b.stored);
        end

        function y = mod(a, b)
            [a, b] = aligned(a, b);
            y = result(mod(a.stored, b.stored), a.format);
        end

        function y = rem(a, b)
            [a, b] = aligned(a, b);
            y = result(rem(a.stored, b.stored), a.format);
        end

        function varargout = min(varargin)
            [varargout{1:max(nargout, 1)}] = extreme(@min, varargin{:});
        end

        function varargout = max(varargin)
            [varargout{1:max(nargout, 1)}] = extreme(@max, varargin{:});
        end

        function x = reshape(x, varargin)
            options = plain(varargin);
            x.stored = reshape(x.stored, options{:});
        end

        function x = permute(x, varargin)
            options = plain(varargin);
            x.stored = permute(x.stored, options{:});
        end

        function x = transpose(x, varargin)
            options = plain(varargin);
            x.stored = transpose(x.stored, options{:});
        end

        function x = ctranspose(x, varargin)
            options = plain(varargin);
            x.stored = ctranspose(x.stored, options{:});
        end

        function x = repmat(x, varargin)
            options = plain(varargin);
            x.stored = repmat(x.stored, options{:});
        end

        function x = circshift(x, varargin)
            options = plain(varargin);
            x.stored = circshift(x.stored, options{:});
        end

        function x = flip(x, varargin)
            options = plain(varargin);
            x.stored = flip(x.stored, options{:});
        end

        function x = fliplr(x, varargin)
            options = plain(varargin);
            x.stored = fliplr(x.stored, options{:});
        end

        function x = flipud(x, varargin)
            options = plain(varargin);
            x.stored = flipud(x.stored, options{:});
        end

        function x = diag(x, varargin)
            options = plain(varargin);
            x.stored = diag(x.stored, options{:});
        end

        function x = sort(x, varargin)
            options = plain(varargin);
            x.stored = sort(x.stored, options{:});
        end

        function y = single(x)
            y = single(double(x));
        end

        function y = logical(x)
            y = logical(double(x));
        end

        function y = not(x)
            y = not(double(x));
        end

        function y = int8(x)
            y = int8(double(x));
        end

        function y = int16(x)
            y = int16(double(x));
        end

        function y = int32(x)
            y = int32(double(x));
        end

        function y = uint8(x)
            y = uint8(double(x));
        end

        function y = uint16(x)
            y = uint16(double(x));
        end

        function y = uint32(x)
            y = uint32(double(x));
        end

        function y = length(x)
            y = length(double(x));
        end

        function y = ndims(x)
            y = ndims(double(x));
        end

        function y = isempty(x)
            y = isempty(double(x));
        end

        function y = isscalar(x)
            y = isscalar(double(x));
        end

        function y = isvector(x)
            y = isvector(double(x));
        end

        function y = isnumeric(x)
            y = isnumeric(double(x));
        end

        function y = isnan(x)
            y = isnan(double(x));
        end

        function varargout = any(varargin)
            values = plain(varargin);
            [varargout{1:max(nargout, 1)}] = any(values{:});
        end

        function varargout = all(varargin)
            values = plain(varargin);
            [varargout{1:max(nargout, 1)}] = all(values{:});
        end

        function varargout = nnz(varargin)
            values = plain(varargin);
            [varargout{1:max(nargout, 1)}] = nnz(values{:});
        end

        function varargout = find(varargin)
            values = plain(varargin);
            [varargout{1:max(nargout, 1)}] = find(values{:});
        end

        function varargout = isequal(varargin)
            values = plain(varargin);
            [varargout{1:max(nargout, 1)}] = isequal(values{:});
        end

        function varargout = and(varargin)
            values = plain(varargin);
            [varargout{1:max(nargout, 1)}] = and(values{:});
        end

        function varargout = or(varargin)
            values = plain(varargin);
            [varargout{1:max(nargout, 1)}] = or(values{:});
        end

        function varargout = zeros(varargin)
            values = plain(varargin);
            [varargout{1:nargout}] = zeros(values{:});
        end

        function varargout = ones(varargin)
            values = plain(varargin);
            [varargout{1:nargout}] = ones(values{:});
        end

        function varargout = disp(varargin)
            values = plain(varargin);
            [varargout{1:nargout}] = disp(values{:});
        end

        function varargout = fprintf(varargin)
            values = plain(varargin);
            [varargout{1:nargout}] = fprintf(values{:});
        end

        function varargout = sprintf(varargin)
            values = plain(varargin);
            [varargout{1:nargout}] = sprintf(values{:});
        end
    end

    methods (Hidden)
        function [a, b] = operands(a, b)
            a = operand(a, b);
            b = operand(b, a);
        end

        function [a, b] = aligned(a, b)
            [a, b] = operands(a, b);
            if any(a.format ~= b.format)
                signed = a.format(1) || b.format(1);
                whole = max(a.format * [-1; 1; -1], b.format * [-1; 1; -1]);
                fraction = max(a.format(3), b.format(3));
                a = fauve.Fixed(a, [signed, signed + whole + fraction, fraction]);
                b = fauve.Fixed(b, a.format);
            end
        end

        function [y, a, b] = each(name, a, b)
            y = fauve.Fixed(a, working());
            b = fauve.Fixed(b, working());
            a = y.stored + 0 * b.stored;
            b = b.stored + 0 * a;
            stored = a;
            for k = 1:numel(a)
                [exact, shift] = fauve.elementary(name, y.format(3), a(k), b(k));
                stored(k) = fit(exact, shift, y.format);
            end
            y.stored = stored;
        end

        function [y, at] = extreme(pick, y, varargin)
            if numel(varargin) == 1
                [a, b] = aligned(y, varargin{1});
                y = result(pick(a.stored, b.stored), a.format);
            else
                [stored, at] = pick(y.stored, varargin{:});
                y.stored = stored;
            end
        end
    end
end

function format = format_named(name)
format = [name(1) ~= 'u', sscanf(name(find(name == '<') + 1:end), '%d,%d')'];
end

function format = working()
settings = fauve.settings();
format = [];
if any(settings.real == '<')
    format = format_named(settings.real);
end
end

function y = part(x, varargin)
y = subsref(x, struct('type', '()', 'subs', {varargin}));
end

function [parts, dimension] = slices(x, dimension)
if nargin < 2
    dimension = max([find(size(x) ~= 1, 1), 1]);
end
at = repmat({':'}, 1, max(ndims(x), dimension));
parts = cell(1, size(x, dimension));
for k = 1:numel(parts)
    at{dimension} = k;
    parts{k} = part(x, at{:});
end
end

function values = plain(values)
for k = 1:numel(values)
    if isobject(values{k})
        values{k} = fauve.plain(values{k});
    end
end
end

function x = operand(x, other)
if isa(x, 'fauve.Fixed')
    return
end
format = working();
if isempty(format)
    % As fi does: the word of the other operand, and the most fraction bits that hold the number.
    format = builtin('subsref', other, struct('type', '.', 'subs', 'format'));
    x = double(x);
    if any(x(:))
        format(1) = format(1) || any(x(:) < 0);
        fractions = -62:62;
        top = 2^(format(2) - format(1));
        fits = floor(max(x(:)) * 2.^fractions + 0.5) < top & floor(min(x(:)) * 2.^fractions + 0.5) >= -top;
        format(3) = max(fractions(fits));
    end
end
x = fauve.Fixed(x, format);
end

function y = result(exact, format)
fraction = format(3);
if ~isempty(working())
    format = working();
end
y = fauve.Fixed(fit(exact, fraction - format(3), format), format, 'stored');
end

function stored = quantized(x, format)
x = x * 2^format(3);
x(isnan(x)) = 0;
twice = (x - fix(x)) * 2;
has_rest = twice ~= 0 & isfinite(x);
stored = fit(int64(fix(x)), 0, format);
quarters = floor(twice(has_rest)) * 2 + (twice(has_rest) ~= floor(twice(has_rest)));
stored(has_rest) = fit(int64(fix(x(has_rest))) * 4 + int64(quarters), 2, format);
stored(abs(x) >= 2^63) = fit(sign(x(abs(x) >= 2^63)), -63, format, false);
end

function x = fit(x, shift, format, wraps)
settings = fauve.settings();
x = int64(x);
top = int64(2^(format(2) - format(1)));
least = -top * format(1);
if shift > 62
    x = -int64(x < 0 & strcmp(settings.rounding, 'floor'));
elseif shift > 0
    unit = int64(2^shift);
    rest = mod(x, unit);
    x = (x - rest) / unit;
    switch settings.rounding
        case 'nearest'
            x = x + int64(rest >= unit / 2);
        case 'zero'
            x = x + int64(rest > 0 & x < 0);
        case 'convergent'
            x = x + int64(rest > unit / 2 | (rest == unit / 2 & mod(x, int64(2)) == 1));
    end
end
gain = min(max(-shift, 0), 63);
if settings.wraps && (nargin < 4 || wraps)
    x = mod(x, int64(2^max(format(2) - gain, 0))) * int64(2^gain);
    x = x - int64(x >= top) * top - int64(x >= top) * top;
else
    x = min(max(x * int64(2^gain), least), top - 1);
end
end
