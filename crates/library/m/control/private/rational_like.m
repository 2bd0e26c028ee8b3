function system = rational_like(numerator, denominator, varargin)
%RATIONAL_LIKE  The model NUMERATOR / DENOMINATOR, in the form and sample time that combining the others gives.
coder.inline('never');
system = tf(numerator, denominator, common_period(varargin{:}));
if isa(varargin{1}, 'ss') || isa(varargin{end}, 'ss')
    system = ss(system);
elseif isa(varargin{1}, 'zpk') || isa(varargin{end}, 'zpk')
    system = zpk(system);
end
end
