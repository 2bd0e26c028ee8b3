function texts = plain_texts(varargin)
%PLAIN_TEXTS  The arguments as a cell, with each scalar string as its characters.
texts = varargin;
for k = 1:numel(varargin)
    if isa(varargin{k}, 'string') && numel(varargin{k}) == 1
        texts{k} = char(varargin{k});
    end
end
end
