function options = spelled_out(known, varargin)
%SPELLED_OUT  A cell of the arguments, with each text completed to one of the KNOWN words. Other text is an error.
options = varargin;
for k = 1:numel(varargin)
    if ischar(varargin{k}) && ~isempty(varargin{k})
        options{k} = completed(varargin{k}, known);
        if ~has_option(options{k}, known{:})
            __fault__('fauve:option', 'An option of this call is not known, or not supported.');
        end
    end
end
end
