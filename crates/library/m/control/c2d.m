function [discrete, G] = c2d(system, period, method)
%C2D  A model sampled with a PERIOD by 'zoh' (the default), 'foh' or 'tustin'.
%   [F, G] = C2D(A, B, PERIOD) is the old form.
if isnumeric(system)
    [discrete, G] = sampled_dynamics(system, period, method);
    return;
elseif nargin < 3
    method = 'zoh';
end
if has_option(method, 'tustin', 'bilinear') && ~isa(system, 'ss')
    [n, d] = tfdata(system, 'v');
    [n, d] = substituted(n, d, [2, -2] / period, [1, 1]);
    discrete = tf(n / d(1), d / d(1), period);
else
    [A, B, C, D] = ssdata(system);
    if has_option(method, 'tustin', 'bilinear')
        M = inv(eye(size(A)) - A * period / 2);
        discrete = ss(2 * M - eye(size(A)), M * B * period, C * M, D + C * M * B * period / 2, period);
    elseif has_option(method, 'zoh', 'foh')
        [F, G, ramp] = sampled_dynamics(A, B, period);
        ramp = ramp * is_option(method, 'foh');
        discrete = ss(F, G + F * ramp - ramp, C, D + C * ramp, period);
    else
        __fault__('fauve:c2d:method', 'The method is not supported.');
    end
end
discrete = in_form_of(system, discrete);
end
