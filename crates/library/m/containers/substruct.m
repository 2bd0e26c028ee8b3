function path = substruct(varargin)
%SUBSTRUCT  The index argument of subsref and subsasgn, from pairs of a type ('.', '()' or '{}') and its subscripts.
path = struct('type', varargin(1:2:end), 'subs', varargin(2:2:end));
end
