function y = map_colours(f, x)
%MAP_COLOURS  An M-by-N-by-3 image or a colour map, with the three results of F in place of each colour.
if ismatrix(x) && size(x, 2) == 3
    [a, b, c] = __map__(f, x(:, 1), x(:, 2), x(:, 3));
    y = [a, b, c];
elseif size(x, 3) == 3
    [a, b, c] = __map__(f, x(:, :, 1), x(:, :, 2), x(:, :, 3));
    y = cat(3, a, b, c);
else
    __fault__('MATLAB:images:validate:invalidImageSize', 'The colours must be M-by-N-by-3, or M-by-3.');
end
end
