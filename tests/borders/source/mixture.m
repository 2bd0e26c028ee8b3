function [y, z, t, A2, s2, c2, loose] = mixture(x, w, name, A, s, c, open)
%MIXTURE  Takes and gives every kind of value.
if s.gain < 0
    error('mixture:gain', 'The gain is %d%% too low.', -s.gain);
end
y = x * s.gain + double(s.taps(2));
z = w * 1i;
t = [name '!'];
A2 = 2 * A;
assert(islogical((A > 0)'));
s2 = struct('id', {int16(1), 'two'}, 'on', x(1) > 0);
c2 = c(end:-1:1);
loose = open;
end
