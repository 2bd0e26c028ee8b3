function x = trnd(df, varargin)
%TRND  Random numbers from Student's t with DF degrees of freedom, in its size or one that follows.
x = sampled(@(n) randn * root(n / (2 * gamma_draw(n / 2))), 1, df, varargin{:});
end
