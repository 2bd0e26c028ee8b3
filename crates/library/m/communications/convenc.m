function [code, state] = convenc(bits, trellis)
%CONVENC  Encodes BITS by a TRELLIS of poly2trellis, and gives the last state.
%#preallocated
symbols = zeros(numel(bits), 1);
state = 0;
for k = 1:numel(bits)
    symbols(k) = trellis.outputs(state + 1, bits(k) + 1);
    state = trellis.nextStates(state + 1, bits(k) + 1);
end
code = oriented_like(bits, int2bit(rebased(symbols, 10, 8), log2(trellis.numOutputSymbols)));
end
