function [h, w] = freqz(b, varargin)
%FREQZ  FREQZ(B, A, N, 'whole', RATE) is the response of a filter at N (512) points below the Nyquist frequency, or
%   around the whole circle, or at given frequencies. They are in radians per sample, or in the unit of RATE.
%   Second-order sections may stand for B and A. Without results it draws the response.
if isvector(b)
    [w, radians] = response_frequencies(varargin{2:end});
    response = delayed_sum(b, radians) ./ delayed_sum(argument(1, 1, varargin{:}), radians);
else
    [w, radians] = response_frequencies(varargin{:});
    response = ones(size(w));
    for section = b.'
        response = response .* delayed_sum(section(1:3), radians) ./ delayed_sum(section(4:6), radians);
    end
end
if nargout == 0
    draw_response(choose(isequal(w, radians), w / pi, w), response, @plot);
else
    h = response;
end
end
