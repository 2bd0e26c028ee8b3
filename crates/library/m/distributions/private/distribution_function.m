function f = distribution_function(name, role)
%DISTRIBUTION_FUNCTION  The density (ROLE 1), distribution function (2), inverse (3) or generator (4) for a NAME.
if has_option(name, 'normal', 'norm')
    family = {@normpdf, @normcdf, @norminv, @normrnd};
elseif has_option(name, 'uniform', 'unif')
    family = {@unifpdf, @unifcdf, @unifinv, @unifrnd};
elseif has_option(name, 'exponential', 'exp')
    family = {@exppdf, @expcdf, @expinv, @exprnd};
elseif has_option(name, 'gamma', 'gam')
    family = {@gampdf, @gamcdf, @gaminv, @gamrnd};
elseif has_option(name, 'chisquare', 'chi2')
    family = {@chi2pdf, @chi2cdf, @chi2inv, @chi2rnd};
elseif is_option(name, 'beta')
    family = {@betapdf, @betacdf, @betainv, @betarnd};
elseif is_option(name, 't')
    family = {@tpdf, @tcdf, @tinv, @trnd};
elseif is_option(name, 'f')
    family = {@fpdf, @fcdf, @finv, @frnd};
elseif has_option(name, 'lognormal', 'logn')
    family = {@lognpdf, @logncdf, @logninv, @lognrnd};
elseif has_option(name, 'weibull', 'wbl')
    family = {@wblpdf, @wblcdf, @wblinv, @wblrnd};
elseif has_option(name, 'rayleigh', 'rayl')
    family = {@raylpdf, @raylcdf, @raylinv, @raylrnd};
elseif has_option(name, 'binomial', 'bino')
    family = {@binopdf, @binocdf, @binoinv, @binornd};
elseif has_option(name, 'poisson', 'poiss')
    family = {@poisspdf, @poisscdf, @poissinv, @poissrnd};
elseif has_option(name, 'geometric', 'geo')
    family = {@geopdf, @geocdf, @geoinv, @geornd};
elseif has_option(name, 'discrete uniform', 'unid')
    family = {@unidpdf, @unidcdf, @unidinv, @unidrnd};
else
    __fault__('fauve:distribution:name', 'This distribution is not supported.');
end
f = family{role};
end
