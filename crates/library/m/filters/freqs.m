function [h, w] = freqs(b, a, w)
%FREQS  The response of an analogue filter at the frequencies W, or at so many (200) that suit it.
%   Without results it draws the response.
if nargin < 3 || isscalar(w)
    count = 200;
    if nargin > 2
        count = w(1);
    end
    w = telling_frequencies([roots(b); roots(a)], count);
end
response = polyval(b, 1i * w) ./ polyval(a, 1i * w);
if nargout == 0
    draw_response(w, response, @semilogx);
else
    h = response;
end
end
