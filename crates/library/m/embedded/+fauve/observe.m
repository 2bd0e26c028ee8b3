function x = observe(x, number, file)
%OBSERVE  Passes a value on, and appends it to the trace that `fauve quantize` reads.
if isfloat(x)
    append_values(reshape(double(real(x)), [], 1), number, file);
end
end

function append_values(values, number, file)
coder.inline('never');
persistent trace largest
if isempty(trace)
    trace = fopen(file, 'w');
    largest = 0;
end
if number == 0
    values = max([0; abs(values(isfinite(values)))]);
    if values <= largest
        return
    end
    largest = values;
end
fwrite(trace, [number; numel(values); values], 'double');
end
