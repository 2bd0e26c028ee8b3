function [columns, position] = scanned_columns(source, format, is_legacy, varargin)
%SCANNED_COLUMNS  What textscan gives, or strread if IS_LEGACY. A constant format gives each column its own type.
[repeats, options] = deal(-1, varargin);
if nargin > 3 && isnumeric(varargin{1})
    [repeats, options] = deal(varargin{1}, varargin(2:end));
end
scan = @(data) __service__('textscan', 'pure', {'box', 'double(1,1)'}, data, format, repeats, is_legacy, options{:});
if isnumeric(source)
    [found, position] = scan_file(scan, source, repeats);
else
    [found, position] = scan(source);
end
collects = option_value('collectoutput', false, varargin{:});
if surely(isempty(format))
    columns = item({found}, 0, 'cell(1,:){double(:,:)}');
elseif __isconstant__(format) && __isconstant__(collects)
    types = column_types(format, is_legacy, collects);
    columns = {};
    for k = coder.unroll(1:numel(types))
        columns{k} = item({found}, k, types{k});
    end
elseif is_legacy || isempty(regexp(format, '%[\d.]*(u|d(8|16|64)|f32)', 'once'))
    columns = item({found}, 0, 'cell(1,:){double(:,:) | int32(:,:) | char(:,:) | cell(:,:){text}}');
else
    __fault__('fauve:textscan:format', 'In a format that is computed at run time, numbers must be %f, %n or %d.');
end
end

function value = item(wrapped, position, type)
% The box comes in a cell, as a named argument would be opened.
value = __service__('cell_item', 'pure', {type}, wrapped{1}, position, type);
end

function [found, position] = scan_file(scan, fid, repeats)
% For a few records, a part of the file will do if the scan stops well before its end.
start = ftell(fid);
wanted = choose(repeats < 0, Inf, 4096);
while true
    bytes = fread(fid, wanted, '*uint8');
    [found, used] = scan(bytes);
    if numel(bytes) < wanted || 2 * used < wanted
        break;
    end
    fseek(fid, start);
    wanted = 4 * wanted;
end
position = start + used;
if used < numel(bytes)
    fseek(fid, position);
end
end

function types = column_types(format, is_legacy, collects)
types = {};
[state, is_kept] = deal('literal', true);
for k = coder.unroll(1:numel(format))
    c = format(k);
    if strcmp(state, 'literal')
        [state, is_kept] = deal(choose(c == '%', 'conversion', state), true);
    elseif strcmp(state, 'set start')
        state = choose(c == '^' && format(k - 1) == '[', state, 'set');
    elseif strcmp(state, 'set')
        state = choose(c == ']', 'literal', state);
    elseif c == '%'
        state = 'literal';
    elseif c <= '9'
        is_kept = is_kept && c ~= '*';
    else
        state = choose(c == '[', 'set start', 'literal');
        type = column_type(c, [format(k + 1:min(k + 2, end)), '  '], is_legacy, choose(collects, '(:,:)', '(:,1)'));
        if is_kept && ~(collects && ~isempty(types) && strcmp(type, types{end}))
            types{end + 1} = type;
        end
    end
end
end

function type = column_type(letter, after, is_legacy, shape)
bits = after(1:2);
if letter == 'c'
    type = 'char(:,:)';
elseif letter == 's' || letter == 'q' || letter == '['
    type = ['cell', shape, '{text}'];
elseif is_legacy || (letter ~= 'd' && letter ~= 'u')
    type = [choose(~is_legacy && letter == 'f' && strcmp(bits, '32'), 'single', 'double'), shape];
else
    bits = choose(bits(1) == '8', '8', choose(strcmp(bits, '16') || strcmp(bits, '64'), bits, '32'));
    type = [choose(letter == 'u', 'uint', 'int'), bits, shape];
end
end
