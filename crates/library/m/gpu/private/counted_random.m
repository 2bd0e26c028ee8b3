function x = counted_random(is_normal, like)
%COUNTED_RANDOM  Random numbers with the size and class of LIKE. Each depends only on its position and on one draw
%   from the host's stream, so every target and every shape of launch gives the same.
key = uint64(__service__('rand', 'write', {'double'}) * flintmax);
x = __generate__(@(k, ~) draw(__binary__('Threefry', key, uint64(k)), is_normal, class(like)), numel(like), 1);
x = __gpu_array__(reshape(x, size(like)));
end

function x = draw(bits, is_normal, name)
if is_normal
    radius = __unary__('Sqrt', -2 * __unary__('Log', __cast__((top(bits, 32) + 0.5) / 2^32, name)));
    x = radius * cos(2 * pi * __cast__(double(bitand(bits, uint64(2^32 - 1))) / 2^32, name));
else
    % No more bits than the class holds, so that nothing rounds up to one.
    width = choose(strcmp(name, 'single'), 23, 52);
    x = __cast__((top(bits, width) + 0.5) / 2^width, name);
end
end

function x = top(bits, width)
x = double(bitshift(bits, width - 64));
end
