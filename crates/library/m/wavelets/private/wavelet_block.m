function B = wavelet_block(c, sizes, row, skipped)
%WAVELET_BLOCK  The coefficients of wavedec2 after SKIPPED ones, in the size in that ROW of SIZES.
B = reshape(c(skipped + (1:prod(sizes(row, :)))), sizes(row, 1), sizes(row, 2), []);
end
