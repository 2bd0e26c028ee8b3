function Z = imlincomb(varargin)
%IMLINCOMB  K1 * A1 + K2 * A2 + ..., and perhaps a constant, rounded once to the class of A1 or to a named one.
terms = leading_values(varargin{:});
Z = choose(mod(numel(terms), 2) == 1, terms{end}, 0);
for k = coder.unroll(2:2:numel(terms))
    Z = Z + terms{k - 1} * double(terms{k});
end
Z = __cast__(Z, argument(numel(terms) + 1, class(as_number(terms{2})), varargin{:}));
end
