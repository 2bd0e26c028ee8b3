function y = mix_colours(M, x, before, after)
%MIX_COLOURS  M * (colour + BEFORE) + AFTER for each colour of an image or a colour map.
channel = @(k, a, b, c) M(k, 1) * (a + before(1)) + M(k, 2) * (b + before(2)) + M(k, 3) * (c + before(3)) + after(k);
y = map_colours(@(a, b, c) deal(channel(1, a, b, c), channel(2, a, b, c), channel(3, a, b, c)), x);
end
