classdef inputParser < handle
    %INPUTPARSER  Checks a function's arguments against a scheme, and gathers them in the struct Results.
    %   addRequired, addOptional and addParameter build the scheme; parse(P, ARGUMENTS...) applies it.
    properties
        FunctionName = '';
        CaseSensitive = false;
        KeepUnmatched = false;
        PartialMatching = true;
        StructExpand = true;
    end

    properties (SetAccess = private)
        Parameters = cell(1, 0);
        Results = struct();
        Unmatched = struct();
        UsingDefaults = cell(1, 0);
    end

    properties (Access = private)
        % The scheme, in the order of definition. A kind is 'r' (required), 'o' (optional) or 'p' (parameter).
        Names = cell(1, 0);
        Kinds = blanks(0);
        Defaults = cell(1, 0);
        Validators = cell(1, 0);
        % The state of a parse. Pending is the name that waits for its value, if AwaitsValue.
        Values = cell(1, 0);
        Given = false(1, 0);
        ByPosition = true;
        Pending = '';
        AwaitsValue = false;
    end

    methods
        function addRequired(p, name, varargin)
            define(p, 'r', name, [], varargin{:});
        end

        function addOptional(p, name, default, varargin)
            define(p, 'o', name, default, varargin{:});
        end

        function addParameter(p, name, default, varargin)
            define(p, 'p', name, default, varargin{:});
        end

        function addParamValue(p, name, default, varargin)
            define(p, 'p', name, default, varargin{:});
        end

        function parse(p, varargin)
            parse_list(p, varargin);
        end
    end
end

function define(p, kind, name, default, validator)
    if nargin < 5
        validator = [];
    end
    add_name(p, kind, char(name));
    add_default(p, default);
    add_validator(p, validator);
end

function add_name(p, kind, name)
    coder.inline('never');
    before = 0;
    for k = 1:numel(p.Names)
        order = compare_text(p.Names{k}, name);
        before = before + (order < 0);
        if order == 0
            error('MATLAB:InputParser:DuplicateName', '''%s'' is already in the scheme.', name);
        end
    end
    p.Parameters = [p.Parameters(1, 1:before), {name}, p.Parameters(1, before + 1:end)];
    p.Names{1, end + 1} = name;
    p.Kinds(1, end + 1) = kind;
end

function add_default(p, default)
    coder.inline('never');
    p.Defaults{1, end + 1} = default;
end

function add_validator(p, validator)
    coder.inline('never');
    p.Validators{1, end + 1} = validator;
end

function parse_list(p, list)
    start(p, numel(list));
    for k = 1:numel(list)
        take_argument(p, list{k});
    end
    finish(p);
end

function start(p, count)
    coder.inline('never');
    if count < nnz(p.Kinds == 'r')
        __fault__('MATLAB:minrhs', 'Not enough input arguments.');
    end
    p.Values = p.Defaults;
    p.Given = false(1, numel(p.Names));
    p.Unmatched = struct();
    p.ByPosition = true;
    p.AwaitsValue = false;
end

function take_argument(p, argument)
    coder.inline('never');
    k = next_position(p);
    % Text in the place of an optional argument is a name, unless a validator could claim it.
    if k > 0 && p.Kinds(k) == 'o' && is_one_text(argument)
        named = matching(p, char(argument));
        k = k * ~(isempty(p.Validators{k}) || (named > 0 && p.Kinds(named) == 'p'));
    elseif k > 0 && p.Kinds(k) == 'o' && isstruct(argument)
        k = k * ~p.StructExpand;
    end
    p.ByPosition = k > 0;
    if k > 0 || p.AwaitsValue
        accept(p, k, argument);
    elseif is_one_text(argument)
        p.Pending = char(argument);
        p.AwaitsValue = true;
    elseif isstruct(argument) && p.StructExpand
        names = fieldnames(argument);
        for f = 1:numel(names)
            p.Pending = names{f};
            accept(p, 0, argument.(names{f}));
        end
    else
        __fault__('MATLAB:InputParser:ParamMustBeChar', 'Expected text for the name of a parameter.');
    end
end

function k = next_position(p)
    % The first required argument that is still missing, or else the first optional one, or 0.
    coder.inline('never');
    k = 0;
    kinds = p.Kinds;
    given = p.Given;
    for j = numel(kinds) * p.ByPosition:-1:1
        if ~given(j) && (kinds(j) == 'r' || (kinds(j) == 'o' && (k == 0 || kinds(k) == 'o')))
            k = j;
        end
    end
end

function found = matching(p, name)
    % The argument of this name, or else the parameter that it abbreviates; 0 for none, and -1 for several.
    coder.inline('never');
    found = 0;
    if ~p.CaseSensitive
        name = lower(name);
    end
    for k = 1:numel(p.Names)
        candidate = p.Names{k};
        if ~p.CaseSensitive
            candidate = lower(candidate);
        end
        if p.Kinds(k) == 'r' || isempty(name) || ~matches_at(candidate, name, 1)
            continue;
        end
        if numel(candidate) == numel(name)
            found = k;
            return;
        end
        if p.PartialMatching && p.Kinds(k) == 'p'
            found = choose(found == 0, k, -1);
        end
    end
end

function k = pending_parameter(p)
    coder.inline('never');
    k = matching(p, p.Pending);
    p.AwaitsValue = false;
    if k < 0
        error('MATLAB:InputParser:AmbiguousParameter', '''%s'' matches several parameters.', p.Pending);
    elseif k == 0 && ~p.KeepUnmatched
        error('MATLAB:InputParser:UnmatchedParameter', '''%s'' is not a recognized parameter.', p.Pending);
    end
end

function accept(p, k, value)
    % K is the number of the argument, or 0 for the pending name.
    %#preallocated
    coder.inline('never');
    if k == 0
        k = pending_parameter(p);
    end
    if k == 0
        p.Unmatched.(p.Pending) = value;
        return;
    end
    if ~is_valid(p.Validators{k}, value)
        error('MATLAB:InputParser:ArgumentFailedValidation', 'The value of ''%s'' is invalid.', p.Names{k});
    end
    p.Values{k} = value;
    p.Given(k) = true;
end

function tf = is_valid(validator, value)
    % A validator either fails by itself or returns its verdict.
    verdict = {};
    if isa(validator, 'function_handle')
        [verdict{1:0}] = validator(value);
    end
    tf = isempty(verdict) || (~isempty(verdict{1}) && all(verdict{1}(:), 1));
end

function finish(p)
    coder.inline('never');
    if p.AwaitsValue
        error('MATLAB:InputParser:ParamMissingValue', 'No value was given for ''%s''.', p.Pending);
    end
    results = struct();
    defaulted = cell(1, 0);
    for j = 1:numel(p.Parameters)
        name = p.Parameters{j};
        k = 1;
        while ~strcmp(p.Names{k}, name)
            k = k + 1;
        end
        results.(name) = p.Values{k};
        if ~p.Given(k)
            defaulted{1, end + 1} = name;
        end
    end
    p.Results = results;
    p.UsingDefaults = defaulted;
end
