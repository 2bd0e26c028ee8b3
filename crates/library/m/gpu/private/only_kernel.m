function name = only_kernel(names, wanted)
%ONLY_KERNEL  The name in NAMES that is WANTED, or else the only one that contains it.
if any(strcmp(names, wanted))
    name = wanted;
    return;
end
names = names(contains(names, wanted));
if numel(names) ~= 1
    error('parallel:gpu:kernel:EntryPoint', '%d kernels match ''%s''. Give the name of one.', numel(names), wanted);
end
name = names{1};
end
