function J = rangefilt(I, varargin)
%RANGEFILT  The largest minus the smallest of the pixels under a neighbourhood (3 by 3) around each.
domain = argument(1, ones(3), varargin{:});
J = __cast__(imdilate(I, rot90(domain, 2)) - imerode(I, domain), class(I));
end
