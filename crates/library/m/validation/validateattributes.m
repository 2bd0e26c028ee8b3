function validateattributes(x, classes, attributes, varargin)
%VALIDATEATTRIBUTES  Fails unless X is of one of CLASSES and has all of ATTRIBUTES, such as {'scalar', '>', 0}.
%   Further arguments name the function and the variable for the message.
%#keeps-strings
if ~isempty(classes) && ~is_one_of(x, classes)
    error(validation_identifier('invalidType', varargin{:}), ...
        'Expected %s to be one of these types:\n\n%s\n\nInstead its type was %s.', subject(varargin{:}), ...
        strjoin(cellstr(classes), ', '), class(x));
end
for k = coder.unroll(1:numel(attributes))
    if ~is_one_text(attributes{k})
        continue;
    end
    name = char(attributes{k});
    if k < numel(attributes) && ~is_one_text(attributes{k + 1})
        [holds, mnemonic, wanted] = with_bound(x, name, attributes{k + 1});
    else
        [holds, mnemonic, wanted] = plain(x, name);
    end
    if ~holds
        error(validation_identifier(mnemonic, varargin{:}), 'Expected %s to be %s.', subject(varargin{:}), wanted);
    end
end
end

function text = subject(varargin)
if nargin == 3
    text = sprintf('input number %d, %s,', varargin{3}, varargin{2});
elseif nargin == 2
    text = char(varargin{2});
elseif nargin == 1 && isnumeric(varargin{1})
    text = sprintf('input number %d', varargin{1});
else
    text = 'input';
end
end

function [holds, mnemonic, wanted] = plain(x, name)
switch name
    case '2d'
        holds = ismatrix(x);
    case '3d'
        holds = ndims(x) <= 3;
    case 'column'
        holds = iscolumn(x);
    case 'row'
        holds = isrow(x);
    case 'scalar'
        holds = isscalar(x);
    case 'scalartext'
        holds = is_one_text(x);
    case 'vector'
        holds = isvector(x);
    case 'square'
        holds = issquare(x);
    case 'diag'
        holds = issquare(x) && isdiag(x);
    case 'nonempty'
        holds = ~isempty(x);
    case 'nonsparse'
        holds = ~issparse(x);
    case 'real'
        holds = isreal(x);
    otherwise
        holds = is_primitive(x) && holds_for_values(x(:), name);
end
mnemonic = ['expected', upper(name(1)), name(2:end)];
if has_option(name, 'scalar', 'vector')
    wanted = ['a ', name];
else
    wanted = name;
end
end

function holds = holds_for_values(v, name)
switch name
    case 'binary'
        holds = all(v == 0 | v == 1);
    case 'even'
        holds = all(mod(v, 2) == 0);
    case 'odd'
        holds = all(mod(v, 2) == 1);
    case 'integer'
        holds = all(isfinite(v) & v == fix(v));
    case 'finite'
        holds = all(isfinite(v));
    case 'nonnan'
        holds = ~any(isnan(v));
    case 'nonnegative'
        holds = ~any(v < 0);
    case 'nonzero'
        holds = all(v ~= 0);
    case 'positive'
        holds = ~any(v <= 0);
    case 'increasing'
        holds = all(v(2:end) > v(1:end - 1));
    case 'decreasing'
        holds = all(v(2:end) < v(1:end - 1));
    case 'nondecreasing'
        holds = all(v(2:end) >= v(1:end - 1));
    case 'nonincreasing'
        holds = all(v(2:end) <= v(1:end - 1));
    otherwise
        __fault__('MATLAB:validateattributes:attributeNotFound', 'An attribute is not known.');
end
end

function [holds, mnemonic, wanted] = with_bound(x, name, bound)
switch name
    case '>'
        holds = all(x(:) > bound);
        mnemonic = 'notGreater';
    case '>='
        holds = all(x(:) >= bound);
        mnemonic = 'notGreaterEqual';
    case '<'
        holds = all(x(:) < bound);
        mnemonic = 'notLess';
    case '<='
        holds = all(x(:) <= bound);
        mnemonic = 'notLessEqual';
    case 'numel'
        holds = numel(x) == bound;
        mnemonic = 'incorrectNumel';
    case 'nrows'
        holds = size(x, 1) == bound;
        mnemonic = 'incorrectNumrows';
    case 'ncols'
        holds = size(x, 2) == bound;
        mnemonic = 'incorrectNumcols';
    case 'ndims'
        holds = ndims(x) == bound;
        mnemonic = 'incorrectNumdims';
    case 'size'
        holds = ndims(x) <= numel(bound);
        mnemonic = 'incorrectSize';
        for d = 1:numel(bound)
            holds = holds && (isnan(bound(d)) || size(x, d) == bound(d));
        end
    otherwise
        __fault__('MATLAB:validateattributes:attributeNotFound', 'An attribute is not known.');
end
wanted = ['an array with ', choose(name(1) < 'a', 'all of the values ', ''), name, sprintf(' %g', bound)];
end
