function y = box_sums(x, domain, border)
%BOX_SUMS  The sum of the pixels of X under the DOMAIN around each, as doubles. BORDER is as imfilter takes it.
y = imfilter(double(x), double(domain), border);
end
