function B = medfilt2(A, varargin)
%MEDFILT2  The median over a box of a size (3) around each pixel. The border is 'zeros' or 'symmetric'.
varargin = spelled_out({'zeros', 'symmetric'}, varargin{:});
count = parameter(1, 3, varargin{:});
domain = true(count(1), count(end));
border = choose(has_option('symmetric', varargin{:}), 'symmetric', 'zeros');
B = ordfilt2(A, floor(numel(domain) / 2) + 1, domain, border);
if mod(numel(domain), 2) == 0
    lower = double(ordfilt2(A, numel(domain) / 2, domain, border));
    B = __cast__(choose(isfloat(A), (lower + double(B)) / 2, floor((lower + double(B)) / 2)), class(A));
end
end
