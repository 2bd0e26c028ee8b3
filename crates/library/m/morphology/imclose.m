function B = imclose(A, element)
%IMCLOSE  Dilates and then erodes, with a black background around the image.
domain = flat_domain(element);
reach = ceil([size(domain, 1), size(domain, 2)] / 2);
B = imerode(imdilate(padarray(A, reach), domain), domain);
B = take(take(B, reach(1) + (1:size(A, 1)), 1), reach(2) + (1:size(A, 2)), 2);
end
