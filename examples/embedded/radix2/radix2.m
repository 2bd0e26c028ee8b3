function [re, im] = radix2(re, im)
%RADIX2  The fast Fourier transform, in place, of a length that is a power of two.
n = numel(re);
j = 1;
for i = 1:n - 1
    if i < j
        re([i, j]) = re([j, i]);
        im([i, j]) = im([j, i]);
    end
    m = floor(n / 2);
    while m >= 1 && j > m
        j = j - m;
        m = floor(m / 2);
    end
    j = j + m;
end
half = 1;
while half < n
    for k = 1:half
        angle = -pi * (k - 1) / half;
        c = cos(angle);
        s = sin(angle);
        for a = k:2 * half:n
            b = a + half;
            tr = c * re(b) - s * im(b);
            ti = s * re(b) + c * im(b);
            re(b) = re(a) - tr;
            im(b) = im(a) - ti;
            re(a) = re(a) + tr;
            im(a) = im(a) + ti;
        end
    end
    half = 2 * half;
end
end
