function y = zero_of(varargin)
%ZERO_OF  A real zero of the class that arithmetic on all the arguments gives.
y = 0;
for k = 1:numel(varargin)
    y = y + __cast__(0, class(varargin{k}));
end
end
