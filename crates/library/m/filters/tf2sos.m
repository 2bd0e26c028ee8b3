function varargout = tf2sos(b, a)
%TF2SOS  The second-order sections of a digital filter; see zp2sos.
[z, p, k] = tf2zpk(b, a);
[varargout{1:max(nargout, 1)}] = zp2sos(z, p, k);
end
