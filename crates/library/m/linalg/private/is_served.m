function tf = is_served(group, A)
%IS_SERVED  Whether to hand A to a service of this GROUP. What is known to be small stays in place, even in a kernel.
tf = __provided__(group) && ~surely(numel(A) <= 64);
end
