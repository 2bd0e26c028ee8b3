classdef datetime
    %DATETIME  One point in time, to the millisecond and with no time zone.
    %   It is 'now' (the default), 'today', text with perhaps an 'InputFormat', (Y, M, D), (Y, M, D, H, MI, S), or
    %   (X, 'ConvertFrom', 'datenum' or 'posixtime'). Its Format is made of yyyy, yy, MMMM, MMM, MM, eeee, eee, dd, HH,
    %   mm, ss, SSS and quoted text. Subtracting two gives a duration.
    properties
        Format = '';
    end

    properties (Access = private)
        Milliseconds = 0;
    end

    methods
        function t = datetime(varargin)
            if nargin == 0 || is_option(varargin{1}, 'now') || is_option(varargin{1}, 'today')
                [days, options] = deal(choose(has_option('today', varargin{:}), floor(now), now), varargin(2:end));
            elseif ischar(varargin{1})
                format = datestr_format(option_value('inputformat', '', varargin{:}));
                [days, options] = deal(datenum(varargin{1}, format), varargin(2:end));
            else
                numbers = leading_values(varargin{:});
                [days, options] = deal(datenum(numbers{:}), varargin(numel(numbers) + 1:end));
            end
            check_names({'format', 'inputformat', 'convertfrom'}, options{:});
            origin = option_value('convertfrom', 'datenum', options{:});
            if numel(days) ~= 1 || ~has_option(origin, 'datenum', 'posixtime')
                __fault__('fauve:datetime:form', 'A datetime is one date, converted only from datenum or posixtime.');
            end
            t.Milliseconds = round(choose(strcmp(origin, 'datenum'), 86400000 * days(1), 1000 * days(1) + epoch()));
            t.Format = option_value('format', '', options{:});
        end

        function text = char(t, format)
            if nargin < 2
                format = choose(mod(t.Milliseconds, 86400000) == 0, 'dd-MMM-yyyy', 'dd-MMM-yyyy HH:mm:ss');
                format = choose(isempty(t.Format), format, t.Format);
            end
            [quoted, plain] = regexp(format, '''[^'']*''', 'match', 'split');
            for k = 1:numel(plain)
                plain{k} = choose(isempty(plain{k}), '', datestr(datenum(t), datestr_format(plain{k})));
            end
            text = joined_texts(plain, erase(quoted, ''''));
        end

        function s = string(t, varargin), s = string(char(t, varargin{:})); end
        function disp(t), fprintf('   %s\n', char(t)); __service__('display_gap', 'write', {}); end
        function text = sprintf(varargin), values = with_times_spelled(varargin{:}); text = sprintf(values{:}); end
        function fprintf(varargin), values = with_times_spelled(varargin{:}); fprintf(values{:}); end
        function days = datenum(t), days = t.Milliseconds / 86400000; end
        function text = datestr(t, varargin), text = datestr(datenum(t), varargin{:}); end
        function varargout = datevec(t), [varargout{1:max(nargout, 1)}] = datevec(datenum(t)); end
        function s = posixtime(t), s = (t.Milliseconds - epoch()) / 1000; end
        function n = year(t), n = component(datenum(t), 1); end
        function n = month(t), n = component(datenum(t), 2); end
        function n = day(t), n = component(datenum(t), 3); end
        function n = hour(t), n = component(datenum(t), 4); end
        function n = minute(t), n = component(datenum(t), 5); end
        function n = second(t), n = component(datenum(t), 6); end
        function tf = eq(a, b), tf = datenum(a) == datenum(b); end
        function tf = ne(a, b), tf = datenum(a) ~= datenum(b); end
        function tf = lt(a, b), tf = datenum(a) < datenum(b); end
        function tf = le(a, b), tf = datenum(a) <= datenum(b); end
        function tf = gt(a, b), tf = datenum(a) > datenum(b); end
        function tf = ge(a, b), tf = datenum(a) >= datenum(b); end

        function t = plus(t, span)
            %#keeps-strings
            if isstring(t) || isstring(span)
                t = string(t) + string(span);
            else
                t.Milliseconds = t.Milliseconds + round(1000 * span_seconds(span));
            end
        end

        function result = minus(t, other)
            if isa(other, 'datetime')
                result = duration(0, 0, (t.Milliseconds - other.Milliseconds) / 1000);
            else
                result = t + (-other);
            end
        end
    end
end

function milliseconds = epoch()
    milliseconds = 86400000 * 719529;
end

function n = component(days, k)
    parts = date_parts(days);
    n = parts(1, k);
end

function format = datestr_format(format)
    if ~isempty(regexp(regexprep(format, '''[^'']*''|y+|M{2,4}|e{3,4}|dd|HH|mm|ss|SSS', ''), '[a-zA-Z]', 'once'))
        error('fauve:datetime:format', 'The format ''%s'' is not supported.', format);
    end
    [~, which] = ismember(format, 'MmeSs');
    letters = 'mMdFS';
    format(which > 0) = letters(which(which > 0));
    format = erase(format, '''');
end
