function start = parfor_identity(value, identity)
% What a chunk of a parfor loop starts a reduction with: IDENTITY, with the size and class of VALUE.
start = __full__(__cast__(identity, class(value)), size(value));
end
