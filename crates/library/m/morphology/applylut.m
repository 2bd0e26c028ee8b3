function J = applylut(BW, table)
%APPLYLUT  For each pixel, the entry of a TABLE of makelut for the pattern around it.
n = 2 + (numel(table) == 512);
J = reshape(table(1 + imfilter(double(BW ~= 0), reshape(2 .^ (n ^ 2 - 1:-1:0), n, n))), size(BW));
if all(table(:) == 0 | table(:) == 1)
    J = J ~= 0;
elseif all(table(:) == uint8(table(:)))
    J = uint8(J);
end
end
