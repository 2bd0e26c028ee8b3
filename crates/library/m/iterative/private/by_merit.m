function order = by_merit(values, merit)
%BY_MERIT  The order of a column of eigenvalues, best first by a choice of eigs.
switch lower(merit)
    case {'lm', 'largestabs'}
        keys = -abs(values);
    case {'la', 'lr', 'largestreal'}
        keys = -real(values);
    case {'sa', 'sr', 'smallestreal', 'be', 'bothendsreal'}
        keys = real(values);
    case {'li', 'largestimag'}
        keys = -imag(values);
    case {'si', 'smallestimag'}
        keys = imag(values);
    otherwise
        __fault__('MATLAB:eigs:InvalidSigma', 'SIGMA must be a number or a name such as ''largestabs''.');
end
[~, order] = sort(keys, 1);
if strcmpi(merit, 'be') || strcmpi(merit, 'bothendsreal')
    turns = (1:numel(order))';
    order = order(where(mod(turns, 2) == 0, turns / 2, numel(order) - (turns - 1) / 2), 1);
end
end
