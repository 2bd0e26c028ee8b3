function [p, z] = pzmap(varargin)
%PZMAP  The poles and zeros of a model. Without results it draws them.
[z, poles] = zpkdata(leading_system(varargin{:}), 'v');
if nargout == 0
    plot(real(poles), imag(poles), 'x', real(z), imag(z), 'o');
    title('Pole-Zero Map');
else
    p = poles;
end
end
