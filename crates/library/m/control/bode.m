function [magnitude, phase, w] = bode(varargin)
%BODE  The magnitude and the phase in degrees of a model at frequencies W, within {LOW, HIGH}, or at ones that suit it.
%   Without results it draws them.
[system, rest] = leading_system(varargin{:});
w = model_frequencies(system, parameter(1, [], rest{:}));
H = freqresp(system, w);
if nargout == 0
    draw_response(w, reshape(H, [], numel(w)).', @semilogx);
    return;
elseif ~isobject(varargin{1})
    H = reshape(H, [], numel(w)).';
end
magnitude = abs(H);
phase = rad2deg(unwrap(angle(H), [], choose(isobject(varargin{1}), 3, 1)));
if numel(H) == numel(w) && system.Ts == 0
    % The whole turns come from the zeros and poles, so that they do not depend on where W starts.
    [z, p, k] = zpkdata(system, 'v');
    turned = @(r) sum(rad2deg(angle((1i * w(1) - r) .* (1 - 2 * (real(r) > 0)))) + 180 * (real(r) > 0), 1);
    phase = phase + 360 * round((turned(z) - turned(p) + 180 * (k < 0) - phase(1)) / 360);
end
end
