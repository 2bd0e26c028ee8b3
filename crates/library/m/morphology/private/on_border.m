function tf = on_border(X, connectivity)
%ON_BORDER  Which pixels of X have a neighbour outside it.
tf = bwperim(true(size(X)), connectivity);
end
