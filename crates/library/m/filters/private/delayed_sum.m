function h = delayed_sum(coefficients, radians)
%DELAYED_SUM  The response of the FIR filter with these COEFFICIENTS at frequencies in RADIANS per sample.
h = polyval(flipud(coefficients(:)), exp(-1i * radians));
end
