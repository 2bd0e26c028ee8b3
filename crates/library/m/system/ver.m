function products = ver(product)
%VER  The Name, Version, Release and Date of MATLAB, as version gives them. No other product is listed.
products = struct('Name', 'MATLAB', 'Version', '9.14', 'Release', '(R2023a)', 'Date', '15-Mar-2023');
if nargin > 0 && ~is_option(product, 'matlab')
    products = products([]);
end
end
