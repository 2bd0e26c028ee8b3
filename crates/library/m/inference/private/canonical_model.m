function [mean_of, family, has_constant] = canonical_model(varargin)
%CANONICAL_MODEL  The inverse link and the family that the options of glmfit name, by either; and whether there is a
%   constant term.
varargin = spelled_out({'normal', 'binomial', 'poisson', 'link', 'identity', 'logit', 'log', 'constant', 'on', ...
    'off'}, varargin{:});
name = argument(1, 'normal', varargin{:});
if has_option(name, 'binomial', 'logit')
    [mean_of, family, link] = deal(@logsig, 'binomial', 'logit');
elseif has_option(name, 'poisson', 'log')
    [mean_of, family, link] = deal(@exp, 'poisson', 'log');
else
    [mean_of, family, link] = deal(@(x) x, 'normal', 'identity');
end
if ~strcmp(option_value('link', link, varargin{:}), link)
    __fault__('fauve:glmfit:link', 'Only the canonical link is supported.');
end
has_constant = ~has_option('off', varargin{:});
end
