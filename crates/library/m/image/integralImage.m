function J = integralImage(I)
%INTEGRALIMAGE  The sum of the pixels above and to the left of each corner, from a first row and column of zeros.
J = cumsum(cumsum(padarray(double(I), [1, 1], 'pre'), 1), 2);
end
