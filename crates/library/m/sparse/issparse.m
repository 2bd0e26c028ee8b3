function tf = issparse(~)
%ISSPARSE  Whether an array stores only its nonzero elements.
tf = false;
end
