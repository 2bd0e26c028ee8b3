function x = standardizeMissing(x, indicators)
%STANDARDIZEMISSING  The numbers X with NaN in place of the INDICATORS.
x(ismember(x, indicators)) = NaN;
end
