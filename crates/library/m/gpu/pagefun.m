function varargout = pagefun(f, varargin)
%PAGEFUN  Calls F on each matrix X(:, :, k) of one or more arrays, and stacks each of its results.
%   A single page goes with every page of the others.
name = func2str(f);
if has_option(name, 'mtimes')
    varargout{1} = pagemtimes(varargin{1}, varargin{2});
elseif has_option(name, 'transpose', 'ctranspose')
    varargout{1} = feval(['page', name], varargin{:});
elseif has_option(name, 'plus', 'minus', 'times', 'rdivide', 'ldivide', 'power')
    varargout{1} = f(varargin{:});
else
    [varargout{1:max(nargout, 1)}] = by_pages(f, varargin{:});
end
end

function varargout = by_pages(f, varargin)
%#preallocated
[numbers{1:numel(varargin)}] = page_numbers(varargin{:});
pages = extents(numbers{1}, max(__rank__(numbers{1}), 3));
count = numel(numbers{1});
if count == 0
    __fault__('fauve:unsupported', 'With no pages, pagefun cannot tell the size of the results of this function.');
end
[varargout{1:nargout}] = of_page(f, varargin, numbers, 1);
results = varargout;
for k = 1:nargout
    varargout{k} = repmat(results{k}, 1, 1, count);
end
for page = 2:count
    [results{:}] = of_page(f, varargin, numbers, page);
    for k = coder.unroll(1:nargout)
        varargout{k}(:, :, page) = results{k};
    end
end
for k = 1:nargout
    varargout{k} = reshape(varargout{k}, size(varargout{k}, 1), size(varargout{k}, 2), pages{3:end});
end
end

function varargout = of_page(f, arrays, numbers, page)
for k = coder.unroll(1:numel(arrays))
    arrays{k} = arrays{k}(:, :, numbers{k}(page));
end
[varargout{1:nargout}] = f(arrays{:});
end
