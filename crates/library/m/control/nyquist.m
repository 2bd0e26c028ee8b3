function [re, im, w] = nyquist(varargin)
%NYQUIST  The real and imaginary part of a model's response, at frequencies as bode takes them.
%   Without results it draws them.
[system, rest] = leading_system(varargin{:});
w = model_frequencies(system, parameter(1, [], rest{:}));
H = freqresp(system, w);
if nargout == 0
    plot(real(H(:)), imag(H(:)), 'b-', real(H(:)), -imag(H(:)), 'b--', -1, 0, 'r+');
    title('Nyquist Diagram');
else
    [re, im] = deal(real(H), imag(H));
end
end
