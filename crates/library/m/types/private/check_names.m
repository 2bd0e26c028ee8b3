function check_names(known, varargin)
%CHECK_NAMES  Fails unless the arguments are pairs of a name among the KNOWN ones, in any case, and a value.
for k = coder.unroll(1:2:numel(varargin))
    is_known = false;
    for j = coder.unroll(1:numel(known))
        is_known = is_known || is_option(varargin{k}, known{j});
    end
    if ~is_known || k == numel(varargin)
        __fault__('fauve:option', 'Option {} of this call is not supported, or has no value.', (k + 1) / 2);
    end
end
end
