function [z, p, k] = ss2zp(varargin)
%SS2ZP  The zeros, poles and gain of a model with one output. Takes the arguments of ss2tf.
[b, a] = ss2tf(varargin{:});
if ~isrow(b)
    __fault__('fauve:ss2zp:outputs', 'Only one output is supported.');
end
[z, p, k] = tf2zp(b, a);
end
