function x = chi2rnd(df, varargin)
%CHI2RND  Chi-square random numbers with DF degrees of freedom, in its size or one that follows.
x = gamrnd(df / 2, 2, varargin{:});
end
