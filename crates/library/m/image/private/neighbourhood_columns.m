function W = neighbourhood_columns(X, domain, border)
%NEIGHBOURHOOD_COLUMNS  A function of a row and a column that gives the pixels of X under DOMAIN when it is centred
%   there. BORDER is as padarray takes it.
[down, across] = find(domain);
reach = [size(domain, 1), size(domain, 2)];
P = padarray(as_matrix(X), floor(reach / 2), border);
offsets = down(:) - mod(reach(1), 2) + size(P, 1) * (across(:) - 1 - mod(reach(2), 2));
W = @(i, j) P(i + size(P, 1) * j + offsets);
end
