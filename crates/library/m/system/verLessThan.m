function tf = verLessThan(product, wanted)
%VERLESSTHAN  Whether the version of 'matlab' is below one such as '8.4'. A toolbox counts as new enough.
parts = [sscanf(wanted, '%d.'); 0; 0];
tf = is_option(product, 'matlab') && [1e4, 1e2, 1] * parts(1:3) > 91400;
end
