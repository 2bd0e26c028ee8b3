function y = iir(x, sections)
%IIR  Filters a block with a cascade of biquads, and keeps their state for the next block.
%   Each row of sections is [b0, b1, b2, a1, a2].
persistent state
if isempty(state)
    state = zeros(size(sections, 1), 2);
end
y = zeros(size(x));
for n = 1:numel(x)
    v = x(n);
    for s = 1:size(sections, 1)
        out = sections(s, 1) * v + state(s, 1);
        state(s, 1) = sections(s, 2) * v - sections(s, 4) * out + state(s, 2);
        state(s, 2) = sections(s, 3) * v - sections(s, 5) * out;
        v = out;
    end
    y(n) = v;
end
end
