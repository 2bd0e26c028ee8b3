classdef lti
    %LTI  What tf, zpk and ss models share: the sample time Ts (0 if continuous), and + - * / ^ and inv.
    properties
        Ts = 0;
        InputName = {''};
        OutputName = {''};
    end

    methods
        function c = plus(a, b)
            coder.inline('never');
            if isa(a, 'ss') || isa(b, 'ss')
                [A1, B1, C1, D1] = ssdata(a);
                [A2, B2, C2, D2] = ssdata(b);
                c = ss(blkdiag(A1, A2), [B1; B2], [C1, C2], D1 + D2, common_period(a, b));
            else
                [n1, d1] = tfdata(a, 'v');
                [n2, d2] = tfdata(b, 'v');
                c = rational_like(polynomial_sum(conv2(n1, d2), conv2(n2, d1)), conv2(d1, d2), a, b);
            end
        end

        function c = mtimes(a, b)
            coder.inline('never');
            if (isa(a, 'ss') || isa(b, 'ss')) && isproper(a) && isproper(b)
                [A1, B1, C1, D1] = ssdata(a);
                [A2, B2, C2, D2] = ssdata(b);
                if isnumeric(a) && isscalar(a)
                    [A1, B1, C1, D1] = ssdata(a * eye(size(D2, 1)));
                elseif isnumeric(b) && isscalar(b)
                    [A2, B2, C2, D2] = ssdata(b * eye(size(D1, 2)));
                end
                c = ss([A1, B1 * C2; zeros(size(A2, 1), size(A1, 1)), A2], [B1 * D2; B2], [C1, D1 * C2], D1 * D2, ...
                    common_period(a, b));
            else
                [n1, d1] = tfdata(a, 'v');
                [n2, d2] = tfdata(b, 'v');
                c = rational_like(conv2(n1, n2), conv2(d1, d2), a, b);
            end
        end

        function c = minus(a, b)
            c = a + -b;
        end

        function c = uminus(a)
            c = -1 * a;
        end

        function c = mrdivide(a, b)
            coder.inline('never');
            [n1, d1] = tfdata(a, 'v');
            [n2, d2] = tfdata(b, 'v');
            c = rational_like(conv2(n1, d2), conv2(d1, n2), a, b);
        end

        function c = inv(a)
            c = 1 / a;
        end

        function c = mpower(a, n)
            c = rational_like(1, 1, a);
            for k = 1:abs(n)
                c = c * a;
            end
            if n < 0
                c = inv(c);
            end
        end

        function display(system)
            [numerator, denominator] = tfdata(system, 'v');
            variable = choose(system.Ts == 0, 's', 'z');
            [above, below] = deal(polynomial_text(numerator, variable), polynomial_text(denominator, variable));
            width = max(numel(above), numel(below));
            centred = @(text) [blanks(floor((width - numel(text)) / 2)), text];
            fprintf('\n  %s\n  %s\n  %s\n\n', centred(above), repmat('-', 1, width), centred(below));
        end
    end
end
