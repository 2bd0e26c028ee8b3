classdef Map < handle
    %MAP  A table from keys (text or numbers) to values, shared rather than copied by assignment.
    %   containers.Map(), containers.Map(KEYS, VALUES), containers.Map(KEYS, VALUES, 'UniformValues', false) and
    %   containers.Map('KeyType', K, 'ValueType', V) make one. M(KEY) reads or writes, in constant time.
    properties (SetAccess = private)
        Count = uint64(0);
        KeyType = 'char';
        ValueType = 'any';
    end

    properties (Access = private)
        % Entries in the order of insertion, and a hash table of their positions; see key_code and hash_find.
        Codes = cell(1, 0);
        Values = cell(1, 0);
        Slots = zeros(8, 1);
        % Samples of the two classes. Unlike the names, they tell the compiler which classes occur.
        KeySample = ' ';
        ValueSample = 0;
    end

    methods
        function obj = Map(varargin)
            %#keeps-strings
            configure(obj, varargin{:});
        end

        function tf = isKey(obj, key)
            tf = has_keys(obj, key);
        end

        function c = keys(obj)
            c = decoded(obj.Codes(1, sorted_entries(obj.Codes)), obj.KeySample);
        end

        function c = values(obj, varargin)
            c = selected_values(obj, varargin{:});
        end

        function obj = remove(obj, unwanted)
            remove_keys(obj, as_cells(unwanted));
        end

        function n = length(obj)
            n = double(obj.Count);
        end

        function n = numel(obj, varargin)
            n = double(obj.Count);
        end

        function tf = isempty(obj)
            tf = obj.Count == 0;
        end

        function varargout = size(obj, varargin)
            [varargout{1:max(nargout, 1)}] = size(false(length(obj), 1), varargin{:});
        end

        function whole = vertcat(varargin)
            whole = containers.Map('KeyType', varargin{1}.KeyType, 'ValueType', 'any');
            for k = 1:numel(varargin)
                [names, contents] = deal(keys(varargin{k}), values(varargin{k}));
                for entry = 1:numel(names)
                    store(whole, names{entry}, contents{entry});
                end
            end
        end

        function value = subsref(obj, path)
            value = obj.Values{entry_of(obj, checked_code(obj, only_key(path)))};
        end

        function obj = subsasgn(obj, path, value)
            store(obj, only_key(path), value);
        end

        function disp(obj)
            fprintf('  Map with properties:\n\n        Count: %d\n      KeyType: %s\n    ValueType: %s\n\n', ...
                obj.Count, obj.KeyType, obj.ValueType);
        end
    end
end

function configure(obj, varargin)
    if nargin == 1
        return;
    end
    if nargin == 5 && (has_option('keytype', varargin{1}) || has_option('valuetype', varargin{1}))
        set_key_type(obj, option_value('keytype', 'char', varargin{:}));
        set_value_type(obj, option_value('valuetype', 'any', varargin{:}));
        return;
    end
    new_keys = as_cells(varargin{1});
    new_values = as_cells(varargin{2});
    if isscalar(new_keys) && ~isscalar(new_values)
        new_values = varargin(2);
    end
    if numel(new_keys) ~= numel(new_values)
        __fault__('MATLAB:Containers:Map:mismatchKeyValue', 'The number of keys and values must be the same.');
    end
    if isempty(new_keys)
        return;
    end
    adopt_types(obj, new_keys{1}, new_values{1}, option_value('uniformvalues', true, varargin{3:end}) && is_uniform(new_values));
    for k = 1:numel(new_keys)
        store(obj, new_keys{k}, new_values{k});
    end
end

function adopt_types(obj, key, value, are_alike)
    if isnumeric(key) && bit_width(key) >= 32
        set_key_type(obj, class(key));
    elseif ~is_one_text(key)
        set_key_type(obj, 'double');
    end
    if is_primitive(value) && are_alike
        set_value_type(obj, class(value));
    end
end

function set_key_type(obj, name)
    obj.KeyType = name;
    obj.KeySample = __cast__(0, name);
end

function set_value_type(obj, name)
    obj.ValueType = name;
    if ~strcmp(name, 'any')
        obj.ValueSample = __cast__(0, name);
    end
end

function tf = is_uniform(c)
    tf = true;
    for k = 1:numel(c)
        tf = tf && strcmp(class(c{k}), class(c{1})) && (ischar(c{k}) || isscalar(c{k}));
    end
end

function c = as_cells(x)
    if iscell(x)
        c = x;
    elseif isstring(x)
        c = cellstr(x);
    elseif ischar(x)
        c = {x};
    else
        c = num2cell(x);
    end
end

function key = only_key(path)
    if numel(path) > 1 || ~strcmp(path(1).type, '()') || numel(path(1).subs) ~= 1
        __fault__('MATLAB:Containers:Map:invalidIndex', 'A Map is indexed with one key in parentheses.');
    end
    key = path(1).subs{1};
end

function [code, fits] = encoded(key, sample)
    code = 0;
    fits = false;
    if is_one_text(key)
        code = key_code(char(key));
        fits = ischar(sample);
    elseif (isnumeric(key) || islogical(key)) && isscalar(key) && ~ischar(sample)
        code = key_code(__cast__(key(1), class(sample)));
        fits = true;
    end
end

function code = checked_code(obj, key)
    [code, fits] = encoded(key, obj.KeySample);
    if ~fits
        __fault__('MATLAB:Containers:TypeMismatch', 'The type of the key does not match the container.');
    end
end

function c = decoded(codes, sample)
    %#preallocated
    c = __full__({sample}, size(codes));
    for k = 1:numel(codes)
        code = codes{k};
        if ischar(sample)
            c{k} = substring(char(code), 1, numel(code));
        else
            c{k} = __cast__(code(1), class(sample)) + (numel(code) > 1) * code(end);
        end
    end
end

function tf = has_keys(obj, wanted)
    %#preallocated
    if ~iscell(wanted)
        wanted = {wanted};
    end
    tf = false(size(wanted));
    for k = 1:numel(wanted)
        [code, fits] = encoded(wanted{k}, obj.KeySample);
        tf(k) = fits && hash_find(obj.Slots, obj.Codes, code) > 0;
    end
end

function entry = entry_of(obj, code)
    coder.inline('never');
    entry = hash_find(obj.Slots, obj.Codes, code);
    if entry == 0
        __fault__('MATLAB:Containers:Map:NoKey', 'The given key is not present in the container.');
    end
end

function entries = sorted_entries(codes)
    coder.inline('never');
    entries = live_entries(codes);
    [~, order] = merge_sort(codes(1, entries).');
    entries = entries(1, order);
end

function c = selected_values(obj, wanted)
    %#preallocated
    if nargin < 2
        c = obj.Values(1, sorted_entries(obj.Codes));
        return;
    end
    entries = zeros(size(wanted));
    for k = 1:numel(wanted)
        entries(k) = entry_of(obj, checked_code(obj, wanted{k}));
    end
    c = reshape(obj.Values(1, entries), size(wanted));
end

function remove_keys(obj, unwanted)
    %#preallocated
    for k = 1:numel(unwanted)
        obj.Codes{entry_of(obj, checked_code(obj, unwanted{k}))} = NaN;
        obj.Count = obj.Count - 1;
    end
end

function store(obj, key, value)
    coder.inline('never');
    code = checked_code(obj, key);
    if ~strcmp(obj.ValueType, 'any')
        value = conformed(value, obj.ValueSample);
    end
    entry = claimed_entry(obj, code);
    obj.Values{1, entry} = value;
end

function entry = claimed_entry(obj, code)
    coder.inline('never');
    if 2 * numel(obj.Codes) >= numel(obj.Slots)
        live = live_entries(obj.Codes);
        obj.Codes = obj.Codes(1, live);
        obj.Values = obj.Values(1, live);
        obj.Slots = hash_table(obj.Codes);
    end
    [entry, slot] = hash_find(obj.Slots, obj.Codes, code);
    if entry == 0
        obj.Codes{1, end + 1} = code;
        entry = numel(obj.Codes);
        obj.Slots(slot, 1) = entry;
        obj.Count = obj.Count + 1;
    end
end

function value = conformed(value, sample)
    if ischar(sample) && is_one_text(value)
        value = char(value);
    elseif ~ischar(sample) && (isnumeric(value) || islogical(value)) && isscalar(value)
        value = __cast__(value, class(sample));
    else
        __fault__('MATLAB:Containers:TypeMismatch', 'The type of the value does not match the container.');
    end
end
