function answer = license(varargin)
%LICENSE  'unknown'. LICENSE('test', FEATURE) is 1, as all of fauve's library is always at hand.
if nargin == 0
    answer = 'unknown';
else
    answer = 1;
end
end
