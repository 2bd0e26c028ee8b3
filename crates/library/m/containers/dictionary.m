classdef dictionary
    %DICTIONARY  A table from keys (strings or numbers) to values, in the order of insertion.
    %   DICTIONARY(KEYS, VALUES, ...) fills one. D(KEYS) reads or writes, D{KEY} unwraps a cell,
    %   and D(KEYS) = [] removes.
    properties (Access = private)
        % Each key and value is a scalar in its own cell. Slots is a hash table of their positions; see hash_find.
        Codes = cell(1, 0);
        Keys = cell(1, 0);
        Values = cell(1, 0);
        Slots = zeros(8, 1);
        Count = 0;
    end

    methods
        function d = dictionary(varargin)
            %#keeps-strings
            for k = 1:2:nargin
                d = insert(d, varargin{k}, varargin{k + 1});
            end
        end

        function d = insert(d, new_keys, new_values, varargin)
            d = inserted(d, as_elements(new_keys), as_elements(new_values), option_value('overwrite', true, varargin{:}));
        end

        function found = lookup(d, wanted, varargin)
            found = looked_up(d, as_elements(wanted), varargin{2:end});
        end

        function d = remove(d, unwanted)
            d = removed(d, as_elements(unwanted));
        end

        function tf = isKey(d, wanted)
            tf = has_keys(d, as_elements(wanted));
        end

        function column = keys(d, varargin)
            column = listed(d.Keys, d.Codes, varargin{:});
        end

        function column = values(d, varargin)
            column = listed(d.Values, d.Codes, varargin{:});
        end

        function n = numEntries(d)
            n = d.Count;
        end

        function found = subsref(d, path)
            found = indexed(d, path(1).type, path(1).subs{1});
        end

        function d = subsasgn(d, path, value)
            d = assigned(d, path, value);
        end
    end
end

function x = as_elements(x)
    if ischar(x)
        x = string(x);
    end
end

function code = encoded(key)
    if isstring(key)
        code = key_code(char(key));
    elseif isnumeric(key) || islogical(key)
        code = key_code(key);
    else
        __fault__('fauve:dictionary:keyClass', 'The keys of a dictionary must be strings or numbers.');
    end
end

function found = indexed(d, brackets, key)
    found = lookup(d, key);
    if strcmp(brackets, '{}')
        found = found{1};
    end
end

function d = assigned(d, path, value)
    key = path(1).subs{1};
    if numel(path) > 1
        value = subsasgn(indexed(d, path(1).type, key), path(2:end), value);
    end
    if strcmp(path(1).type, '{}')
        d = insert(d, key, {value});
    elseif isnumeric(value) && isempty(value)
        d = remove(d, key);
    else
        d = insert(d, key, value);
    end
end

function d = inserted(d, new_keys, new_values, overwrites)
    coder.inline('never');
    if ~isscalar(new_values) && numel(new_values) ~= numel(new_keys)
        __fault__('MATLAB:dictionary:KeyValueDimsMustMatch', 'There must be one value, or one for each key.');
    end
    for k = 1:numel(new_keys)
        [d, entry, is_new] = claimed_entry(d, encoded(new_keys(k)));
        if is_new
            d.Keys{1, end + 1} = new_keys(k);
        end
        if is_new || overwrites
            d.Values{1, entry} = new_values(min(k, end));
        end
    end
end

function [d, entry, is_new] = claimed_entry(d, code)
    coder.inline('never');
    if 2 * numel(d.Codes) >= numel(d.Slots)
        live = live_entries(d.Codes);
        d.Codes = d.Codes(1, live);
        d.Keys = d.Keys(1, live);
        d.Values = d.Values(1, live);
        d.Slots = hash_table(d.Codes);
    end
    [entry, slot] = hash_find(d.Slots, d.Codes, code);
    is_new = entry == 0;
    if is_new
        d.Codes{1, end + 1} = code;
        entry = numel(d.Codes);
        d.Slots(slot, 1) = entry;
        d.Count = d.Count + 1;
    end
end

function found = looked_up(d, wanted, varargin)
    if surely(isscalar(wanted))
        found = value_of(d, wanted, varargin{:});
        return;
    end
    found = arrayfun(@(key) value_of(d, key, varargin{:}), wanted, 'UniformOutput', false);
    found = reshape([found{:}], size(wanted));
end

function value = value_of(d, key, fallback)
    entry = hash_find(d.Slots, d.Codes, encoded(key));
    if entry > 0
        value = d.Values{entry};
    elseif nargin > 2
        value = as_elements(fallback);
    else
        __fault__('MATLAB:dictionary:ScalarKeyNotFound', 'Key not found.');
    end
end

function d = removed(d, unwanted)
    %#preallocated
    for k = 1:numel(unwanted)
        entry = hash_find(d.Slots, d.Codes, encoded(unwanted(k)));
        if entry > 0
            d.Codes{entry} = NaN;
            d.Count = d.Count - 1;
        end
    end
end

function tf = has_keys(d, wanted)
    %#preallocated
    tf = false(size(wanted));
    for k = 1:numel(wanted)
        tf(k) = hash_find(d.Slots, d.Codes, encoded(wanted(k))) > 0;
    end
end

function column = listed(items, codes, ~)
    column = reshape(items(1, live_entries(codes)), [], 1);
    if nargin < 3
        column = vertcat(column{:});
    end
end
